#include "core/ledger/records/Batches.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/PaymentChanges.h"
#include "core/ledger/records/PaymentQueries.h"

#include <QMap>
#include <QSet>

#include <future>

namespace countersign::ledger {
namespace {

QStringList noticesIn(const Event &event)
{
    QStringList notices;
    for (const Json &notice : payloadOf(event).value("notices", Json::array())) {
        if (notice.is_string())
            notices << notice.get<QString>();
    }
    return notices;
}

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
        summaries[recheck.batch].notices = noticesIn(recheck);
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
    RowsSeal seal;
    for (const PaymentRecord &record : std::as_const(records))
        seal.add(record);
    const QList<matching::IndexBlock> index = indexing.get();
    for (const matching::IndexBlock &block : index)
        seal.add(block, 0);
    return {std::move(records), index, toBytes(seal.finish())};
}

Result<Event> insertBatch(Ledger &ledger, NewBatch &batch)
{
    const Json payload{{"fingerprint", batch.fingerprint},
                       {"revises", batch.revises},
                       {"with_model", int(batch.withModel)},
                       {"notices", batch.notices},
                       {"rows", Json::parse(batch.lines.seal)}};
    CS_LET(event, appendSource(ledger, event::batchReviewed, batch.id, batch.source, payload));
    CS_TRY(ledger.database().run(
        u"INSERT INTO batches (id, event_id, name, fingerprint, withdrawn, replaced_by) VALUES (?, ?, ?, ?, 0, 0)"_s,
        {batch.id, event.id, batch.source.name, batch.fingerprint}));
    CS_TRY(insertWithVerdicts(ledger, batch.lines.records, batch.lines.index));
    return event;
}

Result<void> insertModelReadLine(Ledger &ledger, NewLines &line)
{
    const PaymentRecord &record = std::as_const(line.records).first();
    const QString payload = QString::fromUtf8(toBytes({{"rows", Json::parse(line.seal)}}));
    QList<Event> events{
        {.kind = event::lineRead, .batch = record.batch, .payment = record.id, .payload = payload}};
    CS_TRY(ledger.append(events));
    return insertWithVerdicts(ledger, line.records, line.index);
}

Result<void> withdrawBatch(Ledger &ledger, BatchId batch, const QString &reason, BatchId replacedBy)
{
    CS_TRY(ledger.append(event::batchWithdrawn, batch, {{"why", reason}, {"replaced_by", replacedBy}}));
    return ledger.database().run(u"UPDATE batches SET withdrawn = 1, replaced_by = ? WHERE id = ?"_s,
                                 {replacedBy, batch});
}

Result<BatchId> batchWithFingerprint(Ledger &ledger, const QString &fingerprint)
{
    return ledger.database().number(u"SELECT max(id) FROM batches WHERE fingerprint = ? AND withdrawn = 0"_s,
                                    {fingerprint});
}

Result<Event> batchEvent(Ledger &ledger, BatchId batch)
{
    CS_LET(events, ledger.eventsOfKind(event::batchReviewed, batch));
    if (batch == 0 || events.isEmpty())
        return fail(ErrorCode::NotFound, Tr::tr("There is no batch %1.").arg(batch));
    return events.first();
}

BatchSummary summaryFrom(const Event &event)
{
    const Json payload = payloadOf(event);
    return {.id = event.batch,
            .name = textAt(payload, "name"),
            .format = textAt(payload, "format"),
            .sourceSha256 = event.attachment,
            .reviewedAt = timeOf(event),
            .broughtBy = event.actor,
            .revises = numberAt(payload, "revises"),
            .notices = noticesIn(event),
            .unreadable = int(numberAt(payload, "unreadable"))};
}

Result<Batch> loadBatch(Ledger &ledger, BatchId batch)
{
    CS_LET(event, batchEvent(ledger, batch));
    CS_LET(records, paymentsOfBatch(ledger, batch));
    CS_LET(unreadable, unreadableRows(ledger.database(), event.id));
    QMap<BatchId, BatchSummary> one{{batch, summaryFrom(event)}};
    CS_TRY(addLaterFacts(ledger, one, batch));
    BatchSummary &summary = one[batch];
    QSet<int> readByModel;
    for (const PaymentRecord &record : std::as_const(records)) {
        summary.count(record);
        if (!record.sourceText.isEmpty())
            readByModel << record.payment.line;
    }
    unreadable.removeIf([&](const UnreadableRow &row) { return readByModel.contains(row.line); });
    summary.unreadable = int(unreadable.size());
    return Batch{summary, records, unreadable};
}

Result<QList<BatchSummary>> batchSummaries(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKind(event::batchReviewed));
    QMap<BatchId, BatchSummary> summaries;
    for (const Event &event : std::as_const(events))
        summaries[event.batch] = summaryFrom(event);
    CS_TRY(addLaterFacts(ledger, summaries, 0));

    // Each row stands for all of a batch's lines that are counted alike.
    const auto count = [&](Row row) {
        BatchSummary &summary = summaries[row.number()];
        PaymentRecord alike{.withdrawn = summary.withdrawn};
        alike.status = statusNamed(row.text()).value_or(Status::Held);
        alike.payment.amount.currency = Currency::fromCode(row.text()).value_or(Currency());
        alike.release = row.number();
        alike.payment.amount.minorUnits = row.number();
        summary.count(alike, int(row.number()));
        summary.unreadable -= int(row.number());
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT batch_id, status, currency, gone, amount_minor, line_count, model_read FROM tallies"_s, {},
        count));
    CS_TRY(ledger.database().forEach(
        u"SELECT batch_id, count(*) FROM payments WHERE status <> 'approved' AND status = 'held' "
        "AND EXISTS (SELECT 1 FROM findings WHERE event_id = verdict_id AND kind = ?) GROUP BY batch_id"_s,
        {nameOf(FindingKind::ModelUnavailable)}, [&](Row row) {
            BatchSummary &summary = summaries[row.number()];
            summary.awaitingModel = int(row.number());
        }));
    QList<BatchSummary> newestFirst = summaries.values();
    std::ranges::reverse(newestFirst);
    return newestFirst;
}

} // namespace countersign::ledger
