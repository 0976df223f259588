#include "core/review/outputs/Releases.h"

#include "core/base/Json.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/records/Batches.h"

namespace countersign::review {

Release releaseFrom(const Event &event)
{
    const Json payload = ledger::payloadOf(event);
    Release release{numberAt(payload, "number"),
                    event.batch,
                    {int(numberAt(payload, "count"))},
                    ledger::timeOf(event),
                    event.actor,
                    event.attachment,
                    {ledger::dayAt(payload, "first_day"), ledger::dayAt(payload, "last_day")},
                    numberAt(payload, "has_new_date") != 0};
    const Json totals = payload.value("totals_minor", Json::object());
    for (const auto &[code, sum] : totals.items())
        release.released.totals.add(
            Money{numberAt(totals, code.c_str()),
                  Currency::fromCode(QString::fromStdString(code)).value_or(Currency())});
    return release;
}

Result<QList<Event>> releaseEvents(ledger::Ledger &ledger, BatchId batch)
{
    QList<Event> events;
    while (true) {
        CS_LET(brought, ledger::batchEvent(ledger, batch));
        CS_LET(written, ledger.eventsOfKind(ledger::event::releaseWritten, batch));
        events = written + events;
        CS_LET(summary, ledger::summaryFrom(brought));
        batch = summary.revises;
        if (batch == 0 || batch >= brought.batch)
            return events;
    }
}

} // namespace countersign::review
