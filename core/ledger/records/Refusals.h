#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Refusal.h"

namespace countersign::ledger {

/// In order of id. A line that a corrected file took over stands for its earlier selves.
Result<QList<Refusal>> allRefusals(Ledger &ledger);

/// The same for lines that have ever called for a second person, and are not approved.
Result<QList<Refusal>> unsecondedLines(Ledger &ledger);

} // namespace countersign::ledger
