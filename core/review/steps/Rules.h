#pragma once

#include "core/checks/Checks.h"
#include "core/ledger/Ledger.h"

/// The steps in this folder are shared by the use cases. They run inside a transaction.
namespace countersign::review {

/// The policy of each version, from the default at zero.
Result<QList<Policy>> policyVersions(ledger::Ledger &ledger);
Result<Policy> currentPolicy(ledger::Ledger &ledger);

Json payloadFor(const Expectation &expectation);
Result<QList<Expectation>> expectationsInForce(ledger::Ledger &ledger);

/// The event that brought in the latest edition of each list.
Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger);

Result<checks::Rules> loadRules(ledger::Ledger &ledger);

} // namespace countersign::review
