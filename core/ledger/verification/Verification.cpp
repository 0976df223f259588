#include "core/ledger/verification/Verification.h"

#include "core/base/Text.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/events/Seal.h"
#include "core/ledger/verification/Tables.h"

namespace countersign::ledger {

Result<Event> verify(Ledger &ledger, const std::stop_token &stop)
{
    Replay replay;
    Event last;
    const auto follow = [&](Row row) -> Result<void> {
        Event event = eventFrom(row);
        if (event.id != last.id + 1)
            return fail(ErrorCode::Mismatch, Tr::tr("Event %1 is missing from the chain.").arg(last.id + 1));
        if (hashOf(event, last.hash) != event.hash)
            return fail(
                ErrorCode::Mismatch,
                Tr::tr("Event %1 was altered or moved: its hash does not fit the chain.").arg(event.id));
        replay.apply(event);
        last = std::move(event);
        return stop.stop_requested() ? cancelled() : Result<void>();
    };
    CS_TRY(ledger.database().tryEach(u"SELECT %1 FROM events ORDER BY id"_s.arg(eventColumns()), {}, follow));

    for (const auto compare : {compareSourcesAndDecisions, comparePayments, compareFindings,
                               compareUnreadableRows, compareAttachments}) {
        if (stop.stop_requested())
            return cancelled();
        CS_TRY(compare(ledger.database(), replay));
    }
    CS_TRY(verifyTallies(ledger.database()));
    return last;
}

Result<void> verifyBatch(Ledger &ledger, BatchId batch)
{
    CS_LET(events, ledger.eventsOfBatch(batch));
    Replay replay;
    for (const Event &event : std::as_const(events))
        replay.apply(event);
    CS_LET(withdrawn, ledger.database().number(u"SELECT withdrawn FROM batches WHERE id = ?"_s, {batch}));
    if ((withdrawn != 0) != (std::ranges::count(events, event::batchWithdrawn, &Event::kind) > 0))
        return fail(ErrorCode::Mismatch, Tr::tr("Row %1 of the table %2 is not what the events say.")
                                             .arg(QString::number(batch), u"batches"_s));
    return comparePaymentsOfBatch(ledger.database(), replay, batch);
}

} // namespace countersign::ledger
