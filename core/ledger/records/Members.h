#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

/// Those that add, change or remove a member, oldest first.
Result<QList<Event>> memberEvents(Ledger &ledger);
/// The roster after the event, which may be of any kind.
Roster rosterAfter(const Roster &roster, const Event &event);
Result<Roster> currentRoster(Ledger &ledger);

/// The connection's actor, as the gate sees them now.
Result<access::Applicant> applicantOf(Ledger &ledger);

/// Those of these names for which the server has no role.
Result<QStringList> namesWithoutRole(Database &server, QStringList names);
/// The roles that the server lets add to the record, but for its owner.
Result<QStringList> rolesThatWrite(Database &server);

} // namespace countersign::ledger
