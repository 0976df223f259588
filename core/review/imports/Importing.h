#pragma once

#include "core/review/imports/ImportReport.h"
#include "core/review/reconciliation/Repeats.h"
#include "core/review/sources/Sources.h"

namespace countersign::review {

/// Stores one file of history or of the bank, within a use case that has passed the gate, and adds to the
/// report.
Result<void> importWithin(Session &session, const ReadInput &read, ReadFiles &banksFiles,
                          ImportReport &total);

/// Brings back the rows that this import had left out because an import that is now undone had them.
Result<void> restoreOverlap(Session &session, ImportId import, const intake::Reading &file);

} // namespace countersign::review
