#include "core/ledger/records/LineEvents.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

namespace countersign::ledger {
namespace {

QString payloadStartFor(Status status)
{
    return uR"({"status":"%1")"_s.arg(nameOf(status));
}

CaseWork workIn(const QList<Event> &events, QDate today)
{
    CaseWork work;
    PaymentId parked = 0;
    for (const Event &one : events) {
        if (one.kind == event::assigned) {
            work.assignedTo = textAt(payloadOf(one), "to");
        } else if (one.kind == event::waiting) {
            const Json payload = payloadOf(one);
            work.waiting = {textAt(payload, "why"), fromIsoDate(textAt(payload, "until")), one.actor};
            parked = one.payment;
        } else if (one.kind != event::resumed && !givesStatus(one, Status::Held)) {
            work = {};
        } else if (work.heldSince.isNull()) {
            work.heldSince = timeOf(one);
        } else if (one.kind == event::resumed || std::exchange(parked, one.payment) == one.payment) {
            // New findings bring it back too, but a corrected file that only carries it over does not.
            work.waiting.reset();
        }
    }
    if (work.waiting && work.waiting->until.isValid() && work.waiting->until < today)
        work.waiting.reset();
    return work;
}

} // namespace

Result<EventsByLine> eventsOfLines(Ledger &ledger, const QList<PaymentRecord> &lines,
                                   const QString &condition)
{
    QHash<PaymentId, QList<PaymentId>> laterSelves;
    QList<PaymentId> carried;
    for (const PaymentRecord &line : lines) {
        laterSelves[line.id] << line.id;
        if (line.sameAs != 0)
            carried << line.id;
    }
    if (!carried.isEmpty())
        CS_TRY(ledger.database().forEach(
            u"WITH RECURSIVE selves (latest, id) AS (SELECT id, same_as FROM payments WHERE id IN (%1) AND "
            u"same_as < id "
            "UNION ALL SELECT s.latest, p.same_as FROM selves s JOIN payments p ON p.id = s.id "
            "WHERE p.same_as <> 0 AND p.same_as < p.id) SELECT latest, id FROM selves"_s.arg(idList(carried)),
            {}, [&](Row row) {
                const PaymentId latest = row.number();
                laterSelves[row.number()] << latest;
            }));
    CS_LET(events, lines.isEmpty()
                       ? QList<Event>()
                       : ledger.eventsWhere(u"payment_id <> 0 AND payment_id IN (%1) AND (%2)"_s.arg(
                             idList(laterSelves.keys()), condition)));
    EventsByLine byLine;
    for (const Event &one : std::as_const(events)) {
        for (const PaymentId id : laterSelves.value(one.payment))
            byLine[id] << one;
    }
    return byLine;
}

bool givesStatus(const Event &event, Status status)
{
    return event.payload.startsWith(payloadStartFor(status));
}

QString givingStatus(Status status)
{
    return u"payload LIKE '%1%'"_s.arg(payloadStartFor(status));
}

Result<void> addCaseWork(Ledger &ledger, QList<PaymentRecord> &records)
{
    QList<PaymentRecord> held;
    std::ranges::copy_if(std::as_const(records), std::back_inserter(held), [](const PaymentRecord &record) {
        return record.status == Status::Held && !record.withdrawn;
    });
    if (held.isEmpty())
        return {};
    CS_LET(events, eventsOfLines(
                       ledger, held,
                       u"kind IN ('verdict', 'decision', 'overruling', 'assigned', 'waiting', 'resumed')"_s));
    const QDate today = ledger.now().date();
    for (PaymentRecord &record : records) {
        if (events.contains(record.id))
            record.work = workIn(events.value(record.id), today);
    }
    return {};
}

} // namespace countersign::ledger
