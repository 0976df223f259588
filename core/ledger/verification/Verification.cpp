#include "core/ledger/verification/Verification.h"

#include "core/base/SecondCore.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/sql/FetchedRows.h"
#include "core/ledger/verification/Comparisons.h"

namespace countersign::ledger {
namespace {

Result<void> requireLink(const Event &event, const Event &last)
{
    if (event.id != last.id + 1)
        return fail(ErrorCode::Mismatch, Tr::tr("Event %1 is missing from the chain.").arg(last.id + 1));
    if (hashOf(event, last.hash) != event.hash)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("Event %1 was altered or moved: its hash does not fit the chain.").arg(event.id));
    return {};
}

/// Follows the chain, and adds its events up.
struct Chain {
    GateReplay *gate = nullptr;
    Bodies bodies;
    Replay replay;
    Event last;

    Result<void> follow(Event event)
    {
        CS_TRY(requireLink(event, last));
        last = std::move(event);
        CS_LET(body, bodies.of(last));
        replay.apply(last, *body);
        if (gate != nullptr)
            gate->follow(last, *body);
        return {};
    }
};

/// Compares findings and decisions on the way, so that they are never all in memory.
Result<void> followChain(Database &database, Chain &chain, const std::stop_token &stop,
                         const ReachedEvent &reached)
{
    CS_LET(findings, TableWalk::start(database, table::findings, u"event_id, position"));
    CS_LET(decisions, TableWalk::start(database, table::decisions, u"event_id"));
    CS_LET(rows, database.prepare(u"SELECT %1 FROM events ORDER BY id"_s.arg(eventColumns())));
    CS_TRY(rows.run());

    // The database keeps one core busy, and another follows the chain.
    constexpr qsizetype eventsAtOnce = 4096;
    const auto follow = [&](Row row) { return chain.follow(eventFrom(row)); };
    SecondCore following;
    for (bool isAtEnd = false; !isAtEnd;) {
        CS_LET(events, FetchedRows::from(rows, eventsAtOnce));
        CS_TRY(following.finish());
        if (stop.stop_requested())
            return cancelled();
        if (reached)
            reached(chain.last.id);
        const QList<QVariantList> newFindings = std::exchange(chain.replay.rows.findings, {});
        const QList<QVariantList> newDecisions = std::exchange(chain.replay.rows.decisions, {});
        isAtEnd = events.isEmpty();
        if (!isAtEnd)
            CS_TRY(following.start([&follow, part = std::move(events)] { return part.tryEach(follow); }));
        CS_TRY(findings.expect(newFindings));
        CS_TRY(decisions.expect(newDecisions));
    }
    CS_TRY(decisions.expectEnd());
    return findings.expectEnd();
}

} // namespace

Result<Event> verify(Ledger &ledger, const std::stop_token &stop, GateReplay *gate,
                     const ReachedEvent &reached)
{
    Chain chain{gate};
    CS_TRY(followChain(ledger.database(), chain, stop, reached));
    for (const auto compare : {compareSources, comparePayments, compareUnreadableRows, compareAttachments}) {
        if (stop.stop_requested())
            return cancelled();
        CS_TRY(compare(ledger, chain.replay));
    }
    CS_TRY(verifyTallies(ledger));
    return chain.last;
}

Result<void> verifyBatch(Ledger &ledger, BatchId batch)
{
    Database &database = ledger.database();
    Bodies bodies;
    Replay replay;
    bool isWithdrawn = false;
    CS_LET(findings, TableWalk::start(database, table::findings, u"event_id, position",
                                      u"event_id IN (SELECT id FROM events WHERE batch_id = %1 AND %2)"_s.arg(
                                          QString::number(batch), changesStatus())));
    CS_TRY(database.tryEach(
        u"SELECT %1 FROM events WHERE id >= (SELECT event_id FROM batches WHERE id = ?) AND batch_id = ? ORDER BY id"_s
            .arg(eventColumns()),
        {batch, batch}, [&](Row row) -> Result<void> {
            const Event event = eventFrom(row);
            isWithdrawn |= event.kind == event::batchWithdrawn;
            CS_LET(body, bodies.of(event));
            replay.apply(event, *body);
            replay.rows.decisions.clear();
            return findings.expect(std::exchange(replay.rows.findings, {}));
        }));
    CS_TRY(findings.expectEnd());
    CS_LET(withdrawn, database.number(u"SELECT withdrawn FROM batches WHERE id = ?"_s, {batch}));
    if ((withdrawn != 0) != isWithdrawn)
        return rowDiffers(batch, table::batches);

    CS_LET(unsealed,
           database.number(u"SELECT count(*) FROM payments WHERE batch_id <> 0 AND batch_id = ?"_s, {batch}));
    for (const SealedRows &rows : replay.sealed) {
        CS_TRY(readSealedRows(database, rows,
                              [&](const PaymentRecord &record) { return compareState(record, replay); }));
        unsealed -= rows.seal.count;
    }
    if (unsealed != 0)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("Batch %1 has payments that no event brought in.").arg(batch));
    return {};
}

Result<Judgement> judgeRecord(Ledger &ledger)
{
    CS_LET(gate, GateReplay::start(ledger));
    CS_LET(keys, ledger.keyRegister());
    Bodies bodies;
    Event last;
    CS_TRY(ledger.database().tryEach(
        u"SELECT %1 FROM events ORDER BY id"_s.arg(eventColumns()), {}, [&](Row row) -> Result<void> {
            const Event event = eventFrom(row);
            // A signature is of a hash, and so says nothing of an event that has another.
            if (!keys.all().isEmpty())
                CS_TRY(requireLink(event, std::exchange(last, event)));
            return bodies.of(event).map([&](const Body *body) { gate.follow(event, *body); });
        }));
    return gate.finish(ledger);
}

} // namespace countersign::ledger
