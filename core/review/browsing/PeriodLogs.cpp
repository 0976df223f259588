#include "core/review/browsing/PeriodLogs.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/events/Seal.h"
#include "core/ledger/records/LogQueries.h"
#include "core/review/workspace/Exchanges.h"
#include "core/review/workspace/Guards.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {
namespace {

/// Of all that a briefing may speak of, so that one is never shown beside other figures.
QString basisOf(const PeriodLog &log)
{
    const Period &period = log.query.period;
    ledger::Seal seal;
    seal << isoDate(period.from) << isoDate(period.to) << qint64(period.by) << period.entity << log.query.run;
    for (const Tally &tally : {log.approved, log.held})
        seal << qint64(tally.count) << tally.totals.toProse();
    for (const LogEntry &entry : log.stoppedLines)
        seal << entry.record.id << nameOf(entry.cause) << entry.record.reason;
    return seal.finish();
}

} // namespace

Result<PeriodLog> periodLogOf(ledger::Ledger &ledger, const LogQuery &query)
{
    CS_LET(log, ledger::selectLog(ledger, query));
    CS_LET(briefings, ledger.eventsWhere(u"payment_id = 0 AND kind = ? AND batch_id = ?"_s,
                                         {QString(ledger::event::briefed), query.run}));
    const QString basis = basisOf(log);
    log.briefing = {log.countsInWords()};
    for (const Event &event : std::as_const(briefings)) {
        if (const Json payload = ledger::payloadOf(event); textAt(payload, "basis") == basis)
            log.briefing = {textAt(payload, "text"), textAt(payload, "model"),
                            payload.value("payments", QList<PaymentId>())};
    }
    return std::move(log);
}

Future<OpenedLog> openLog(Workspace &workspace, const LogQuery &query, qsizetype entries,
                          std::stop_token stop)
{
    return workspace.readAtLength<OpenedLog>(
        [query, entries](Session &session) -> Result<OpenedLog> {
            CS_LET(log, periodLogOf(session.ledger, query));
            CS_LET(first, ledger::entriesWithIds(session.ledger, log.ids.mid(0, entries)));
            return OpenedLog{log, first};
        },
        std::move(stop));
}

Future<QList<LogEntry>> logEntries(Workspace &workspace, const QList<PaymentId> &ids)
{
    return workspace.read<QList<LogEntry>>(
        [ids](Session &session) { return ledger::entriesWithIds(session.ledger, ids); });
}

Future<void> recordBriefing(Workspace &workspace, const PeriodLog &log,
                            const std::optional<Briefing> &briefing, const QList<Exchange> &exchanges)
{
    return workspace.write<void>([=](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(storeExchanges(session.ledger, log.query.run, exchanges));
        if (briefing)
            CS_TRY(session.ledger.append(ledger::event::briefed, log.query.run,
                                         {{"basis", basisOf(log)},
                                          {"text", briefing->text},
                                          {"model", briefing->model},
                                          {"payments", briefing->cited}}));
        return {};
    });
}

} // namespace countersign::review
