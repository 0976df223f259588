#include "core/ledger/records/Members.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

namespace countersign::ledger {

Result<QList<Event>> memberEvents(Ledger &ledger)
{
    return ledger.eventsOfKinds({event::memberSet, event::memberRemoved});
}

Roster rosterAfter(const Roster &roster, const Event &event)
{
    if (event.kind != event::memberSet && event.kind != event::memberRemoved)
        return roster;
    const Json payload = payloadOf(event);
    const TeamMember subject = teamMemberFrom(member(payload, "subject"));
    return event.kind == event::memberSet ? roster.with(subject, textAt(payload, "asked_by"))
                                          : roster.without(subject.name);
}

Result<Roster> currentRoster(Ledger &ledger)
{
    CS_LET(events, memberEvents(ledger));
    return std::accumulate(events.cbegin(), events.cend(), Roster(), rosterAfter);
}

Result<access::Applicant> applicantOf(Ledger &ledger)
{
    CS_LET(roster, currentRoster(ledger));
    CS_LET(head, roster.isEmpty() ? Event() : ledger.head());
    // A clock that was put back revives no deputy.
    return access::Applicant{ledger.actor(), roster,
                             std::max(ledger.now().date(), access::earliestDayAt(timeOf(head)))};
}

Result<QStringList> namesWithoutRole(Database &server, QStringList names)
{
    CS_TRY(server.forEach(u"SELECT rolname::text FROM pg_roles"_s, {},
                          [&](Row row) { names.removeAll(row.text()); }));
    names.sort();
    names.removeDuplicates();
    return names;
}

Result<QStringList> rolesThatWrite(Database &server)
{
    QStringList names;
    CS_TRY(server.forEach(u"SELECT name FROM officers() name ORDER BY 1"_s, {},
                          [&](Row row) { names << row.text(); }));
    return names;
}

} // namespace countersign::ledger
