#pragma once

#include "core/checks/Checks.h"
#include "core/ledger/Ledger.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/payments/SanctionsList.h"

/// The exceptions and sanctions lists in force. These run inside a transaction.
namespace countersign::review {

constexpr EventId endOfTime = std::numeric_limits<EventId>::max();

Json payloadFor(const PolicyException &exception);
std::optional<PolicyException> exceptionIn(const Json &payload, EventId id = 0, const QString &officer = {});
Result<QList<PolicyException>> exceptionsInForce(ledger::Ledger &ledger);
/// Those that were in force at some time between the two events.
Result<QList<PolicyException>> exceptionsBetween(ledger::Ledger &ledger, const Event &first, EventId last);

/// The event that brought in the latest edition of each list, now or as of an earlier event.
Result<QList<Event>> sanctionsInForce(ledger::Ledger &ledger, EventId asOf = endOfTime);
SanctionsList sanctionsListFrom(const Event &event);

/// Of the edition in force. Empty if there is none.
Result<QByteArray> packedNamesOf(ledger::Ledger &ledger, const QString &title);

Result<QList<ClearedHit>> clearedHits(ledger::Ledger &ledger);
Result<checks::SanctionsScreen> loadScreen(ledger::Ledger &ledger);

Result<checks::Rules> loadRules(ledger::Ledger &ledger);

} // namespace countersign::review
