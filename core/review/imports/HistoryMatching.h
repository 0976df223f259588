#pragma once

#include "core/review/sources/ImportPlan.h"

namespace countersign::review {

/// Finds the rows that an earlier import has. Each stored payment answers for one row at most, so two equal
/// rows in a file stay two.
///
/// A paid list knows vendors as the ERP does, so with `isPaidList` this also finds the reviewed lines that
/// its rows show as paid. A bank knows only what it was told, and reconcile() does that for its files.
Result<ImportPlan> matchHistory(ledger::Ledger &ledger, ImportId import, const QList<Payment> &rows,
                                bool isPaidList);

} // namespace countersign::review
