#pragma once

#include "core/intake/Reading.h"
#include "core/intake/common/Selection.h"

#include <QDateTime>

namespace countersign::intake {

struct ReleaseFile {
    QByteArray bytes;
    /// Without the dot.
    QString extension;
    QStringList warnings;
};

/// Without the dot. Delimited text that came as .tsv or .txt leaves so.
QString releaseExtension(QStringView format, const QString &sourceName);

/// Writes the approved payments in the format that they came in, with totals recomputed, fresh file
/// identifiers and all else as it was. The same arguments give the same bytes.
///
/// `options` must read the source as it was read for review. Each payment is found by its row, or by its
/// line if only the model could read it. Fails with ErrorCode::Mismatch unless the source holds these
/// payments and the result reads back to exactly them.
Result<ReleaseFile> writeRelease(const Source &source, const ReadOptions &options,
                                 const QList<Payment> &approved, const ReleaseStamp &stamp);

} // namespace countersign::intake
