#pragma once

#include "core/llm/schema/Schema.h"
#include "core/payments/Investigation.h"

namespace countersign::review {

/// A JSON Schema that a user brings for one run.
struct OwnSchema {
    /// Its file's name.
    QString name;
    llm::Schema schema;
};

/// Fails, with the reason, for a file that is too large or is no schema that we can enforce. It waits on the
/// file, so keep it off the window's thread.
Result<OwnSchema> loadSchema(const QString &path);

struct OwnExportRequest {
    BatchId batch = 0;
    OwnSchema schema;
    /// Empty to write no file.
    QString path;
};

struct OwnExport {
    QByteArray bytes;
    CheckedFields fields;
    QStringList warnings;
};

} // namespace countersign::review
