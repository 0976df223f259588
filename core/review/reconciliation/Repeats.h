#pragma once

#include "core/review/reconciliation/Worksheet.h"

namespace countersign::review {

/// The bank's files as they read, by their SHA-256, so that they can be read before the lock is taken.
using ReadFiles = QHash<QString, intake::Reading>;

/// Adds the files of the imports that may show some of the same entries.
Result<void> readOverlappingFiles(ledger::Ledger &ledger, const intake::Reading &file, ReadFiles &files);

/// Settles the entries that an earlier report has shown. Each earlier entry answers for one.
Result<void> settleRepeats(Worksheet &sheet, ReadFiles &files);

} // namespace countersign::review
