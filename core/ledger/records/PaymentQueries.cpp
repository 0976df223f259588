#include "core/ledger/records/PaymentQueries.h"

#include "core/base/Text.h"
#include "core/ledger/cache/Catalogue.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/LineEvents.h"

namespace countersign::ledger {
namespace {

constexpr QStringView isWithdrawn = u"(p.batch_id IN (SELECT id FROM batches WHERE withdrawn <> 0) "
                                    "OR p.import_id IN (SELECT id FROM imports WHERE undone <> 0))";

Result<QList<PaymentRecord>> paymentsWhere(Ledger &ledger, const QString &condition,
                                           const QVariantList &arguments = {})
{
    QList<PaymentRecord> records;
    bool damaged = false;
    const auto addPayment = [&](Row row) {
        const std::optional<PaymentRecord> record = paymentFrom(row);
        damaged |= !record;
        if (record)
            records.emplace_back(*record).withdrawn = row.number() != 0;
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT %1, %2 FROM payments p WHERE %3"_s.arg(paymentColumns(), isWithdrawn, condition), arguments,
        addPayment));
    if (!std::ranges::is_sorted(records, {}, &PaymentRecord::id))
        std::ranges::sort(records, {}, &PaymentRecord::id);

    const auto addFinding = [&](Row row) {
        const auto [event, position, id] = std::array{row.number(), row.number(), row.number()};
        const auto record = std::ranges::lower_bound(records, id, {}, &PaymentRecord::id);
        const std::optional<Finding> finding = findingFrom(row);
        damaged |= !finding;
        if (finding && record != records.end() && record->id == id)
            record->findings << *finding;
    };
    CS_TRY(ledger.database().forEach(u"SELECT %1 FROM findings WHERE event_id IN "
                                     "(SELECT p.verdict_id FROM payments p WHERE %2) "
                                     "ORDER BY event_id, position"_s.arg(table::findings.columns, condition),
                                     arguments, addFinding));
    if (damaged)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("A stored payment was altered. Verify the workspace to see which."));
    CS_TRY(addCaseWork(ledger, records));
    return records;
}

/// The first `most` ids that a search finds, whatever its offset and limit.
Result<QList<PaymentId>> idsFound(Ledger &ledger, const Search &search, qsizetype most)
{
    const QString text = search.text.trimmed();
    const QString amount = search.amount.isEmpty() ? QString(text).remove(u',') : search.amount;
    CS_LET(ids, ledger.memory<Catalogue>().matching(ledger.database(), text, amount, search.before,
                                                    most + (search.leftOut != 0 ? 1 : 0)));
    ids.removeOne(search.leftOut);
    return ids.mid(0, most);
}

/// As idsFound() for no text, without waiting for the catalogue.
Result<QList<PaymentId>> latestIds(Ledger &ledger, PaymentId before, qint64 most)
{
    QList<PaymentId> ids;
    CS_TRY(ledger.database().forEach(
        u"SELECT p.id FROM payments p WHERE NOT %1 AND (p.import_id = 0 OR p.same_as = 0) AND p.id < %2 "
        "ORDER BY p.id DESC LIMIT %3"_s.arg(isWithdrawn)
            .arg(before != 0 ? before : std::numeric_limits<PaymentId>::max())
            .arg(most),
        {}, [&](Row row) { ids << row.number(); }));
    return ids;
}

} // namespace

Result<QList<PaymentRecord>> paymentsWithIds(Ledger &ledger, const QList<PaymentId> &ids)
{
    if (ids.isEmpty())
        return {};
    CS_LET(found, paymentsWhere(ledger, u"p.id IN (%1)"_s.arg(idList(ids))));
    QList<PaymentRecord> records;
    for (const PaymentId id : ids) {
        const auto record = std::ranges::lower_bound(found, id, {}, &PaymentRecord::id);
        if (record == found.end() || record->id != id)
            return fail(ErrorCode::NotFound, Tr::tr("There is no payment %1.").arg(id));
        records << *record;
    }
    return records;
}

Result<PaymentRecord> paymentWithId(Ledger &ledger, PaymentId id)
{
    CS_LET(records, paymentsWithIds(ledger, {id}));
    return records.first();
}

Result<QList<PaymentRecord>> paymentsOfBatch(Ledger &ledger, BatchId batch)
{
    CS_LET(records, paymentsWhere(ledger, u"p.batch_id <> 0 AND p.batch_id = ?"_s, {batch}));
    // A line that the model read was stored after its neighbours.
    std::ranges::stable_sort(records, {}, [](const PaymentRecord &record) { return record.payment.line; });
    return std::move(records);
}

Result<QList<PaymentRecord>> stoppedPayments(Ledger &ledger, Status status)
{
    return paymentsWhere(ledger, u"p.status <> 'approved' AND p.status = ? AND NOT %1"_s.arg(isWithdrawn),
                         {nameOf(status)});
}

Result<QList<PaymentRecord>> rejectedAsDuplicatesOf(Ledger &ledger, const QList<PaymentId> &originals)
{
    const QSet<PaymentId> wanted(originals.begin(), originals.end());
    QSet<PaymentId> ids;
    CS_TRY(ledger.database().forEach(
        u"SELECT payment_id, related FROM findings WHERE outcome = 'rejected'"_s, {}, [&](Row row) {
            const PaymentId id = row.number();
            const QString related = row.text();
            if (wanted.contains(QStringView(related).left(related.indexOf(u',')).toLongLong()))
                ids << id;
        }));
    QList<PaymentId> inOrder = ids.values();
    std::ranges::sort(inOrder);
    CS_LET(records, paymentsWithIds(ledger, inOrder));
    records.removeIf(
        [](const PaymentRecord &line) { return line.status != Status::Rejected || line.withdrawn; });
    return std::move(records);
}

Result<QHash<PaymentId, QString>> memosOf(Ledger &ledger, const QList<PaymentId> &ids)
{
    QHash<PaymentId, QString> memos;
    if (!ids.isEmpty())
        CS_TRY(ledger.database().forEach(u"SELECT id, memo FROM payments WHERE id IN (%1)"_s.arg(idList(ids)),
                                         {}, [&](Row row) {
                                             const PaymentId id = row.number();
                                             memos.insert(id, row.text());
                                         }));
    return memos;
}

Result<QList<PaymentRecord>> paymentsNamedBy(Ledger &ledger, ImportId import)
{
    return paymentsWhere(ledger, u"p.batch_id <> 0 AND ? IN (p.paid_in, p.bank_import)"_s, {import});
}

Result<QList<PaymentRecord>> returnsNotTaken(Ledger &ledger, ImportId import)
{
    // The first two are the condition of payments_failed.
    return paymentsWhere(
        ledger,
        u"p.at_bank IN ('rejected', 'returned') AND p.returned = 0 AND p.bank_import = ? AND NOT %1"_s.arg(
            isWithdrawn),
        {import});
}

Result<QList<PaymentRecord>> paymentsOfRelease(Ledger &ledger, qint64 release)
{
    return paymentsWhere(
        ledger,
        u"p.release_no <> 0 AND p.release_no = ? AND p.batch_id NOT IN (SELECT id FROM batches WHERE replaced_by <> 0)"_s,
        {release});
}

Result<QList<PaymentRecord>> searchPayments(Ledger &ledger, const Search &search)
{
    const qint64 most = qint64(search.offset) + search.limit;
    CS_LET(ids, search.text.trimmed().isEmpty() ? latestIds(ledger, search.before, most)
                                                : idsFound(ledger, search, most));
    return paymentsWithIds(ledger, ids.mid(search.offset));
}

Result<qint64> countPayments(Ledger &ledger, const Search &search)
{
    CS_LET(ids, idsFound(ledger, search, std::numeric_limits<int>::max()));
    return ids.size();
}

Result<bool> statusChangedAfter(Ledger &ledger, const Event &since)
{
    CS_LET(later,
           ledger.database().number(
               u"SELECT id FROM events WHERE batch_id = ? AND id > ? AND %1 LIMIT 1"_s.arg(changesStatus()),
               {since.batch, since.id}));
    return later != 0;
}

Result<QList<PaymentRecord>> lineageOf(Ledger &ledger, const PaymentRecord &record)
{
    QList<PaymentRecord> lineage{record};
    while (lineage.last().sameAs != 0 && lineage.last().sameAs < lineage.last().id) {
        CS_LET(earlier, paymentWithId(ledger, lineage.last().sameAs));
        lineage << earlier;
    }
    return lineage;
}

} // namespace countersign::ledger
