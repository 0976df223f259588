#pragma once

#include "app/cli/Call.h"
#include "core/review/History.h"

namespace countersign::cli {

/// All of `history import` and of `bank import`, which differ in what they take a table for, and in what
/// "confirmed" is.
Result<void> importPaid(Call &call, bool isFromBank);

/// "Approved payments now marked as paid: 3. New alarms and questions: 1."
QString describeReconciliation(const review::ImportReport &report);

} // namespace countersign::cli
