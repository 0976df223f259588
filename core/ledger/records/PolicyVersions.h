#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Policy.h"

namespace countersign::ledger {

/// The policy of each version, from the default at zero.
Result<QList<Policy>> policyVersions(Ledger &ledger);
Result<Policy> currentPolicy(Ledger &ledger);

} // namespace countersign::ledger
