#pragma once

#include "core/checks/Checks.h"
#include "core/ledger/Ledger.h"
#include "core/payments/SanctionsList.h"

/// The steps in this folder are shared by the use cases. They run inside a transaction.
namespace countersign::review {

constexpr EventId endOfTime = std::numeric_limits<EventId>::max();

/// The policy of each version, from the default at zero.
Result<QList<Policy>> policyVersions(ledger::Ledger &ledger);
Result<Policy> currentPolicy(ledger::Ledger &ledger);

Json payloadFor(const PolicyException &exception);
Result<QList<PolicyException>> exceptionsInForce(ledger::Ledger &ledger);
/// Those that were in force at some time between the two events.
Result<QList<PolicyException>> exceptionsBetween(ledger::Ledger &ledger, const Event &first, EventId last);

/// The event that brought in the latest edition of each list, now or as of an earlier event.
Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger, EventId asOf = endOfTime);
SanctionsList sanctionsListFrom(const Event &event);

Result<checks::Rules> loadRules(ledger::Ledger &ledger);

} // namespace countersign::review
