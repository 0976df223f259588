#include "core/ledger/records/Batches.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/IndexBuilder.h"

#include <QMap>
#include <QSet>

#include <future>

namespace countersign::ledger {
namespace {

/// By batch. A report does not stand in for a log that the risk team was sent.
Result<QMap<BatchId, EventId>> lastExports(Ledger &ledger, BatchId only)
{
    CS_LET(exports, ledger.eventsOfKind(event::exported, only));
    QMap<BatchId, EventId> reports;
    QMap<BatchId, EventId> logs;
    for (const Event &each : std::as_const(exports))
        (payloadOf(each).contains("head") ? reports : logs)[each.batch] = each.id;
    reports.insert(logs);
    return reports;
}

/// What has happened to each batch as a whole since it was reviewed. `only` is zero for all of them.
Result<void> addLaterFacts(Ledger &ledger, QMap<BatchId, BatchSummary> &summaries, BatchId only)
{
    CS_LET(rechecks, ledger.eventsOfKind(event::batchRechecked, only));
    for (const Event &recheck : std::as_const(rechecks))
        summaries[recheck.batch].notices = messagesAt(payloadOf(recheck), "notices");
    CS_LET(exports, lastExports(ledger, only));
    const auto add = [&](Row row) {
        BatchSummary &summary = summaries[row.number()];
        summary.withdrawn = row.number() != 0;
        summary.replacedBy = row.number();
        const EventId lastChange = row.number();
        summary.superseded = exports.contains(summary.id) && lastChange > exports.value(summary.id);
    };
    return ledger.database().forEach(
        u"SELECT b.id, b.withdrawn, b.replaced_by, "
        "coalesce((SELECT max(id) FROM events WHERE batch_id = b.id AND %1), 0) "
        "FROM batches b WHERE %2 IN (0, b.id)"_s.arg(changesStatus(), QString::number(only)),
        {}, add);
}

} // namespace

NewLines NewLines::of(QList<PaymentRecord> records)
{
    auto indexing = std::async(std::launch::async, [&] { return matching::indexOf(std::as_const(records)); });
    Seal seal;
    Rows row;
    for (const PaymentRecord &record : std::as_const(records)) {
        row.clear();
        addReadColumns(row, record);
        seal.addPayments(row, std::ssize(row.values()));
    }
    const RowsSeal sealed{records.isEmpty() ? 0 : records.constFirst().id, records.size(), seal.finish()};
    const QList<matching::IndexBlock> index = indexing.get();
    return {std::move(records), index, sealed};
}

Result<Event> insertBatch(Ledger &ledger, NewBatch &batch)
{
    const BatchReviewed body{batch.source.details, batch.lines.seal, batch.fingerprint,
                             batch.revises,        batch.withModel,  batch.notices};
    CS_LET(event, storeSource(ledger, batch.id, body, batch.source));
    CS_TRY(insertWithVerdicts(ledger, batch.lines.records));
    CS_TRY(keepIndex(ledger, batch.lines.seal, batch.lines.index));
    return event;
}

Result<void> insertModelReadLine(Ledger &ledger, NewLines &line)
{
    Changes changes(ledger);
    changes.add(line.records.constFirst(), LineRead{line.seal});
    CS_TRY(changes.store());
    CS_TRY(insertWithVerdicts(ledger, line.records));
    return keepIndex(ledger, line.seal, line.index);
}

Result<void> withdrawBatch(Ledger &ledger, BatchId batch, const Message &why, BatchId replacedBy)
{
    Changes changes(ledger);
    changes.addAboutSource(batch, BatchWithdrawn{why, replacedBy});
    return changes.store();
}

Result<QMap<BatchId, BatchId>> replacements(Ledger &ledger)
{
    QMap<BatchId, BatchId> replacedBy;
    CS_TRY(ledger.database().forEach(u"SELECT id, replaced_by FROM batches WHERE withdrawn <> 0"_s, {},
                                     [&](Row row) {
                                         const BatchId batch = row.number();
                                         replacedBy.insert(batch, row.number());
                                     }));
    return replacedBy;
}

BatchId latestBatchOf(BatchId batch, const QMap<BatchId, BatchId> &replacedBy)
{
    while (replacedBy.value(batch) > batch)
        batch = replacedBy.value(batch);
    return batch;
}

Result<BatchId> batchWithFingerprint(Ledger &ledger, const QString &fingerprint)
{
    return ledger.database().number(u"SELECT max(id) FROM batches WHERE fingerprint = ? AND withdrawn = 0"_s,
                                    {fingerprint});
}

Result<QMap<BatchId, QString>> fingerprintsOfFile(Ledger &ledger, const QString &sha256)
{
    QMap<BatchId, QString> fingerprints;
    CS_TRY(ledger.database().forEach(u"SELECT b.id, fingerprint FROM batches b CROSS JOIN events e "
                                     "WHERE e.id = b.event_id AND withdrawn = 0 AND attachment = ?"_s,
                                     {sha256}, [&](Row row) {
                                         const BatchId batch = row.number();
                                         fingerprints.insert(batch, row.text());
                                     }));
    return fingerprints;
}

Result<Event> batchEvent(Ledger &ledger, BatchId batch)
{
    CS_LET(events, ledger.eventsOfKind(event::batchReviewed, batch));
    if (batch == 0 || events.isEmpty())
        return fail(ErrorCode::NotFound, Tr::tr("There is no batch %1.").arg(batch));
    return events.first();
}

Result<BatchSummary> summaryFrom(const Event &event)
{
    CS_LET(body, bodyOf(event));
    const auto &reviewed = std::get<BatchReviewed>(body);
    return BatchSummary{.id = event.batch,
                        .name = reviewed.source.name,
                        .format = reviewed.source.format,
                        .sourceSha256 = event.attachment,
                        .reviewedAt = timeOf(event),
                        .broughtBy = event.actor,
                        .revises = reviewed.revises,
                        .notices = reviewed.notices,
                        .unreadable = int(reviewed.source.unreadable)};
}

Result<QList<UnreadableRow>> stillUnreadable(Ledger &ledger, const Event &brought)
{
    CS_LET(rows, unreadableRows(ledger.database(), brought.id));
    QSet<qint64> readByModel;
    if (!rows.isEmpty())
        CS_TRY(ledger.database().forEach(
            u"SELECT line FROM payments WHERE batch_id <> 0 AND batch_id = ? AND source_text <> ''"_s,
            {brought.batch}, [&](Row row) { readByModel << row.number(); }));
    rows.removeIf([&](const UnreadableRow &row) { return readByModel.contains(row.line); });
    CS_LET(explanations,
           rows.isEmpty() ? QList<Event>() : ledger.eventsOfKind(event::linesExplained, brought.batch));
    QHash<qint64, QString> advice;
    for (const Event &explained : std::as_const(explanations)) {
        const Json payload = payloadOf(explained);
        for (const Json &line : member(payload, "lines"))
            advice.insert(numberAt(line, "line"), textAt(line, "advice"));
    }
    for (UnreadableRow &row : rows)
        row.advice = advice.value(row.line);
    return std::move(rows);
}

Result<Batch> loadBatch(Ledger &ledger, BatchId batch)
{
    CS_LET(event, batchEvent(ledger, batch));
    CS_LET(brought, summaryFrom(event));
    CS_LET(records, paymentsOfBatch(ledger, batch));
    CS_LET(unreadable, stillUnreadable(ledger, event));
    QMap<BatchId, BatchSummary> one{{batch, brought}};
    CS_TRY(addLaterFacts(ledger, one, batch));

    Batch loaded{one[batch], records, unreadable};
    loaded.summary.unreadable = int(unreadable.size());
    loaded.recount();
    return loaded;
}

Result<QList<BatchSummary>> batchSummaries(Ledger &ledger, BatchId only)
{
    CS_LET(events, ledger.eventsOfKind(event::batchReviewed, only));
    QMap<BatchId, BatchSummary> summaries;
    for (const Event &event : std::as_const(events)) {
        CS_LET(summary, summaryFrom(event));
        summaries[event.batch] = summary;
    }
    CS_TRY(addLaterFacts(ledger, summaries, only));

    CS_LET(tallies, loadTallies(ledger, only));
    QList<BatchId> withUnreadText{0};
    for (BatchSummary &summary : summaries) {
        if (summary.unreadable > 0 && summary.format == "text"_L1)
            withUnreadText << summary.id;
        for (const LineTally &tally : tallies.value(summary.id)) {
            summary.count({.payment = {.amount = tally.sum},
                           .status = tally.status,
                           .release = tally.isGone,
                           .withdrawn = summary.withdrawn},
                          tally.lines);
        }
    }
    CS_TRY(ledger.database().forEach(
        u"SELECT batch_id, count(DISTINCT line) FROM payments WHERE batch_id <> 0 AND batch_id IN (%1) "
        "AND source_text <> '' GROUP BY batch_id"_s.arg(idList(withUnreadText)),
        {}, [&](Row row) {
            BatchSummary &summary = summaries[row.number()];
            summary.unreadable -= int(row.number());
        }));
    CS_TRY(ledger.database().forEach(
        u"SELECT batch_id, count(*) FROM payments WHERE status <> 'approved' AND status = 'held' "
        "AND EXISTS (SELECT 1 FROM findings WHERE event_id = verdict_id AND kind = ?) GROUP BY batch_id"_s,
        {nameOf(FindingKind::ModelUnavailable)}, [&](Row row) {
            if (const auto summary = summaries.find(row.number()); summary != summaries.end())
                summary->awaitingModel = int(row.number());
        }));
    QList<BatchSummary> newestFirst = summaries.values();
    std::ranges::reverse(newestFirst);
    return newestFirst;
}

} // namespace countersign::ledger
