#include "core/ledger/records/Alarms.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/Imports.h"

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

QList<PaymentId> linesInQuestion(const Alarm &alarm)
{
    if (alarm.payment != 0)
        return {alarm.payment};
    return alarm.isQuestion() ? alarm.candidates : QList<PaymentId>();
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

Result<QSet<PaymentId>> linesPaidOtherwise(Ledger &ledger)
{
    CS_LET(alarms, allAlarms(ledger));
    CS_LET(imports, alarms.isEmpty() ? QList<Import>() : allImports(ledger));
    QList<PaymentId> named;
    for (const Alarm &alarm : std::as_const(alarms)) {
        const auto isUndone = [&](const Import &import) {
            return import.id == alarm.import && import.undone;
        };
        if ((alarm.kind == Alarm::OtherAccount || alarm.kind == Alarm::OtherAmount) &&
            std::ranges::none_of(std::as_const(imports), isUndone))
            named << alarm.payment;
    }
    QSet<PaymentId> ids;
    if (named.isEmpty())
        return ids;
    CS_TRY(ledger.database().forEach(
        u"WITH RECURSIVE selves (id) AS (SELECT id FROM payments WHERE id IN (%1) "
        "UNION SELECT p.id FROM selves s JOIN payments p "
        "ON p.batch_id <> 0 AND p.same_as <> 0 AND p.same_as = s.id) SELECT id FROM selves"_s.arg(
            idList(named)),
        {}, [&](Row row) { ids << row.number(); }));
    return ids;
}

Result<QHash<BatchId, int>> openAlarmsByRun(Ledger &ledger)
{
    CS_LET(alarms, allAlarms(ledger));
    alarms.removeIf([](const Alarm &alarm) { return alarm.closure.has_value(); });
    QHash<BatchId, int> counts;
    if (alarms.isEmpty())
        return counts;

    QList<PaymentId> named{0};
    for (const Alarm &alarm : std::as_const(alarms))
        named += linesInQuestion(alarm);
    QHash<PaymentId, BatchId> batchOfLine;
    CS_TRY(ledger.database().forEach(
        u"SELECT id, batch_id FROM payments WHERE id IN (%1)"_s.arg(idList(named)), {}, [&](Row row) {
            const PaymentId id = row.number();
            batchOfLine.insert(id, row.number());
        }));
    CS_LET(releases, ledger.eventsOfKind(event::releaseWritten));
    QHash<qint64, BatchId> batchOfRelease;
    for (const Event &release : std::as_const(releases))
        batchOfRelease.insert(numberAt(payloadOf(release), "number"), release.batch);
    CS_LET(replacedBy, replacements(ledger));

    for (const Alarm &alarm : std::as_const(alarms)) {
        QSet<BatchId> runs{latestBatchOf(batchOfRelease.value(alarm.release), replacedBy)};
        for (const PaymentId id : linesInQuestion(alarm))
            runs << latestBatchOf(batchOfLine.value(id), replacedBy);
        for (const BatchId run : std::as_const(runs))
            ++counts[run];
    }
    counts.remove(0);
    return counts;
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
