#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/parties/MasterColumns.h"
#include "core/payments/VendorMaster.h"

namespace countersign::intake {

/// What the officer has said of the file. Each may be empty.
struct MasterOptions {
    QString encoding;
    QString sheet;
    /// As MasterColumns::choose() takes them.
    QMap<QString, QString> columns;
};

struct MasterReading {
    QStringList sheets;
    QString sheet;
    QStringList header;
    MasterColumns columns;
    /// One for each vendor, however many rows it has.
    QList<MasterEntry> entries;
    /// What was not understood, and was left out.
    QStringList warnings;
    /// Why the entries cannot be used as they are. It names the option that settles it.
    std::optional<Error> obstacle;
};

/// Reads a vendor master or a list of employees, as far as it can be understood.
Result<MasterReading> previewMaster(const Source &source, const MasterOptions &options);
/// The same, but an obstacle is a failure.
Result<MasterReading> readMaster(const Source &source, const MasterOptions &options);

} // namespace countersign::intake
