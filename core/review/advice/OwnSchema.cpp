#include "core/review/advice/OwnSchema.h"

#include "core/base/Files.h"

#include <QFileInfo>

namespace countersign::review {

Result<OwnSchema> loadSchema(const QString &path)
{
    constexpr qint64 largestSchema = 1 << 20;
    CS_LET(schema, readFile(path, largestSchema).and_then(llm::Schema::fromText));
    return OwnSchema{QFileInfo(path).fileName(), schema};
}

} // namespace countersign::review
