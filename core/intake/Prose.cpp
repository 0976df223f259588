#include "core/intake/Prose.h"

#include "core/base/Text.h"
#include "core/intake/common/Decoding.h"

#include <QMimeDatabase>

namespace countersign::intake {

Result<QString> readProse(const Source &source)
{
    if (source.bytes.isEmpty())
        return QString();
    const QString encoding = likelyEncodings(source.bytes).value(0).name;
    const QMimeType type = QMimeDatabase().mimeTypeForData(source.bytes);
    if (encoding.isEmpty() || !type.inherits(u"text/plain"_s) || type.inherits(u"application/rtf"_s))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is not plain text. Save it as a .txt file."));
    CS_LET(text, decode(source.bytes, encoding));
    return QString::fromUtf8(text.body().data(), std::ssize(text.body()));
}

} // namespace countersign::intake
