#pragma once

#include "core/review/reconciliation/Repeats.h"

namespace countersign::review {

/// Holds one of the bank's files against what was released. It stores nothing.
///
/// `plan` has the import's number, and the rows that history has already. If that import has been reconciled,
/// only the entries that it left to a file that is now undone are taken up.
Result<void> reconcile(ledger::Ledger &ledger, const intake::Reading &file, ReadFiles &files,
                       ImportPlan &plan);

} // namespace countersign::review
