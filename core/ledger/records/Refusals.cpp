#include "core/ledger/records/Refusals.h"

#include "core/ledger/records/PaymentQueries.h"

#include <QSet>

namespace countersign::ledger {

namespace {

/// `query` gives their ids.
Result<QList<Refusal>> stoppedDebts(Ledger &ledger, const QString &query)
{
    Database &database = ledger.database();
    QList<PaymentId> ids;
    CS_TRY(database.forEach(query, {}, [&](Row row) { ids << row.number(); }));
    if (ids.isEmpty())
        return {};
    std::ranges::sort(ids);
    CS_LET(lines, paymentsWithIds(ledger, ids));

    QHash<BatchId, BatchId> replacedBy;
    CS_TRY(
        database.forEach(u"SELECT id, replaced_by FROM batches WHERE replaced_by > id"_s, {}, [&](Row row) {
            const BatchId batch = row.number();
            replacedBy.insert(batch, row.number());
        }));
    QSet<BatchId> corrections;
    for (const PaymentRecord &line : std::as_const(lines))
        corrections << replacedBy.value(line.batch);
    corrections.remove(0);
    QSet<PaymentId> takenOver;
    for (const BatchId batch : std::as_const(corrections))
        CS_TRY(database.forEach(u"SELECT same_as FROM payments WHERE batch_id <> 0 AND batch_id = ?"_s,
                                {batch}, [&](Row row) { takenOver << row.number(); }));

    QList<Refusal> refusals;
    for (const PaymentRecord &line : std::as_const(lines)) {
        BatchId latest = line.batch;
        while (replacedBy.contains(latest))
            latest = replacedBy[latest];
        if (!takenOver.contains(line.id))
            refusals.append({line, latest});
    }
    return refusals;
}

} // namespace

Result<QList<Refusal>> allRefusals(Ledger &ledger)
{
    return stoppedDebts(
        ledger,
        u"SELECT id FROM payments WHERE status <> 'approved' AND status = 'rejected' AND officer <> ''"_s);
}

Result<QList<Refusal>> unsecondedLines(Ledger &ledger)
{
    QStringList kinds;
    for (const KindOfFinding &one : kindsOfFinding) {
        if (hasTrait(one.kind, NeedsSecondPerson))
            kinds << u"'%1'"_s.arg(one.name);
    }
    return stoppedDebts(
        ledger, u"SELECT id FROM payments WHERE status <> 'approved' AND (status = 'rejected' "
                "OR id IN (SELECT payment_id FROM findings WHERE outcome <> 'note' AND kind IN (%1) "
                "UNION SELECT payment_id FROM decisions WHERE status = 'rejected'))"_s.arg(kinds.join(u',')));
}

} // namespace countersign::ledger
