#include "core/ledger/records/Alarms.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"

namespace countersign::ledger {

namespace {

/// Each screen asks after each change, and most changes are about something else.
struct KnownAlarms {
    QString basis;
    QList<Alarm> all;
};

Alarm alarmIn(const Event &event, const Json &payload)
{
    return {.id = numberAt(payload, "alarm"),
            .kind = alarmKindNamed(textAt(payload, "kind")).value_or(Alarm::NeverReviewed),
            .message = messageAt(payload, "message"),
            .payment = numberAt(payload, "payment"),
            .amount = moneyIn(payload),
            .date = dayAt(payload, "date"),
            .import = numberAt(payload, "import"),
            .entry = numberAt(payload, "entry"),
            .candidates = idsAt(payload, "candidates"),
            .release = numberAt(payload, "release"),
            .releasedBy = textAt(payload, "released_by"),
            .key = textAt(payload, "key"),
            .event = event.id,
            .raisedAt = timeOf(event),
            .raisedBy = event.actor};
}

} // namespace

Result<QList<Alarm>> allAlarms(Ledger &ledger)
{
    CS_LET(raised, ledger.lastEventOfKind(event::alarmRaised));
    CS_LET(closed, ledger.lastEventOfKind(event::alarmClosed));
    const QString basis = raised.value_or(Event()).hash + closed.value_or(Event()).hash;
    auto &known = ledger.memory<KnownAlarms>();
    if (known.basis == basis)
        return known.all;
    CS_LET(events, ledger.eventsOfKinds({event::alarmRaised, event::alarmClosed}));
    QMap<AlarmId, Alarm> alarms;
    for (const Event &event : std::as_const(events)) {
        const Json payload = payloadOf(event);
        const auto found = alarms.find(numberAt(payload, "alarm"));
        if (event.kind == event::alarmRaised && found == alarms.end())
            alarms.insert(numberAt(payload, "alarm"), alarmIn(event, payload));
        else if (event.kind == event::alarmClosed && found != alarms.end())
            found->closure = {event.actor, timeOf(event), messageAt(payload, "why"), event.id};
    }
    known = {basis, alarms.values()};
    return known.all;
}

Result<void> raiseAlarms(Ledger &ledger, const QList<Alarm> &alarms)
{
    QList<Event> events;
    for (const Alarm &alarm : alarms) {
        Json payload{{"alarm", alarm.id},
                     {"kind", nameOf(alarm.kind)},
                     {"payment", alarm.payment},
                     {"date", isoDate(alarm.date)},
                     {"import", alarm.import},
                     {"entry", alarm.entry},
                     {"candidates", alarm.candidates},
                     {"release", alarm.release},
                     {"released_by", alarm.releasedBy},
                     {"key", alarm.key}};
        putMoney(payload, alarm.amount);
        putMessage(payload, "message", alarm.message);
        events << eventOf(event::alarmRaised, payload, 0);
    }
    return ledger.append(events);
}

Event eventThatCloses(AlarmId alarm, const Message &why, PaymentId matched, ImportId import)
{
    Json payload{{"alarm", alarm}, {"matched", matched}, {"import", import}};
    putMessage(payload, "why", why);
    return eventOf(event::alarmClosed, payload, 0);
}

} // namespace countersign::ledger
