#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Proposal.h"

namespace countersign::review {

/// With its summary and what it would change, as the ledger stands now.
Proposal worded(ledger::Ledger &ledger, Proposal proposal);

} // namespace countersign::review
