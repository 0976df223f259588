#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Refusal.h"

namespace countersign::ledger {

/// In order of id. A line that a corrected file took over stands for its earlier selves.
Result<QList<Refusal>> allRefusals(Ledger &ledger);

/// The same for lines that have ever called for a second person, and are not approved.
Result<QList<Refusal>> unsecondedLines(Ledger &ledger);

/// The same for lines that anyone rejected, in a batch that was withdrawn or replaced since.
Result<QList<Refusal>> rejectedInBatchesTakenBack(Ledger &ledger);

/// The same for lines that an officer held for a closer look, and that nobody can decide any more.
Result<QList<Refusal>> holdsInBatchesTakenBack(Ledger &ledger);
/// The same for rejected lines that brought back what was rejected before.
Result<QList<Refusal>> rejectedAgain(Ledger &ledger);
/// The same in any batch, for these amounts. There must be one.
Result<QList<Refusal>> rejectedWithAmounts(Ledger &ledger, const QList<qint64> &minorUnits);

} // namespace countersign::ledger
