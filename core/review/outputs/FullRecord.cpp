#include "core/review/outputs/FullRecord.h"

#include "core/base/Text.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/ChainedEvents.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/reports/FullExport.h"
#include "core/review/outputs/Logs.h"

namespace countersign::review {
namespace {

constexpr qsizetype linesAtOnce = 1000;

/// Gives `visit` the lines in the file's order, some at a time.
Result<void> forLines(
    Session &session, const QList<PaymentId> &ids,
    const std::function<Result<void>(const QList<PaymentRecord> &lines, const QList<PaymentId> &ids)> &visit)
{
    for (qsizetype first = 0; first < ids.size(); first += linesAtOnce) {
        if (session.stop.stop_requested())
            return cancelled();
        const QList<PaymentId> part = ids.mid(first, linesAtOnce);
        CS_LET(lines, ledger::paymentsWithIds(session.ledger, part));
        CS_TRY(visit(lines, part));
    }
    return {};
}

Result<AuditLog> logWithoutLines(Session &session, BatchId batch, const QList<PaymentId> &ids)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(brought, ledger::batchEvent(ledger, batch));
    CS_LET(summaries, ledger::batchSummaries(ledger, batch));
    CS_LET(unreadable, ledger::stillUnreadable(ledger, brought));
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(log, logOf(ledger, {summaries.first(), {}, unreadable}));

    // The figures that leave are counted from the lines, and not taken from a cache.
    BatchSummary &summary = log.batch.summary;
    log.batch.recount();
    summary.unreadable = int(unreadable.size());
    log.validated = log.reconciled = true;
    CS_TRY(forLines(
        session, ids,
        [&log = log, &summary, currency = policy.currency](const QList<PaymentRecord> &lines, const auto &) {
            for (const PaymentRecord &line : lines)
                summary.count(line);
            const CheckedSummary checked = summary.held.count == 0
                                               ? checkedSummaryOf(lines, currency, log.generatedAt)
                                               : CheckedSummary();
            log.validated &= checked.validated;
            log.reconciled &= checked.reconciled;
            return Result<void>();
        }));
    return std::move(log);
}

Result<Json> frameOf(ledger::Ledger &ledger, const AuditLog &log)
{
    const QString ofBatch =
        u"id >= (SELECT event_id FROM batches WHERE id = %1) AND batch_id = %1"_s.arg(log.batch.summary.id);
    CS_LET(events, ledger::chainedWhere(ledger, ofBatch + " AND payment_id = 0"_L1));
    CS_LET(versions, ledger::policyVersions(ledger));
    QMap<int, Policy> policies;
    CS_TRY(ledger.database().forEach("SELECT DISTINCT policy_version FROM events WHERE "_L1 + ofBatch, {},
                                     [&](ledger::Row row) {
                                         const int version = int(row.number());
                                         policies.insert(version, versions.value(version));
                                     }));
    return reports::fullExportFrame(log, events, policies);
}

} // namespace

Result<FullRecordBody> writeFullRecordBody(Session &session, BatchId batch, const Sink &write)
{
    QList<PaymentId> ids;
    CS_TRY(session.ledger.database().forEach(
        u"SELECT id FROM payments WHERE batch_id <> 0 AND batch_id = ? ORDER BY line, id"_s, {batch},
        [&](ledger::Row row) { ids << row.number(); }));
    CS_LET(log, logWithoutLines(session, batch, ids));
    CS_LET(frame, frameOf(session.ledger, log));
    reports::ExportSeal seal(frame, ids.size());
    CS_TRY(write(reports::fullExportStart(frame)));

    qsizetype written = 0;
    CS_TRY(forLines(
        session, ids, [&](const QList<PaymentRecord> &lines, const QList<PaymentId> &part) -> Result<void> {
            CS_LET(events,
                   ledger::chainedWhere(session.ledger, u"payment_id <> 0 AND payment_id IN (%1)"_s.arg(
                                                            ledger::idList(part))));
            QHash<PaymentId, QList<ChainedEvent>> eventsOf;
            for (const ChainedEvent &chained : std::as_const(events))
                eventsOf[chained.event.payment] << chained;
            QByteArray text;
            for (const PaymentRecord &record : lines) {
                const Json line = reports::fullExportLine(record, eventsOf.value(record.id), log.draft);
                seal.addLine(line);
                text += reports::fullExportText(line, written++ == 0);
            }
            session.report(int(30 + 69 * written / ids.size()), Tr::tr("Writing the export"));
            return write(text);
        }));
    return FullRecordBody{log, seal.finish()};
}

Result<QByteArray> fullRecordEnd(ledger::Ledger &ledger, const Event &head)
{
    CS_LET(chained, ledger::chainedWhere(ledger, u"id = %1"_s.arg(head.id)));
    return reports::fullExportEnd(chained.first());
}

} // namespace countersign::review
