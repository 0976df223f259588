#include "core/ledger/records/Refusals.h"

#include "core/ledger/records/PaymentQueries.h"

#include <QSet>

namespace countersign::ledger {

Result<QList<Refusal>> allRefusals(Ledger &ledger)
{
    Database &database = ledger.database();
    QList<PaymentId> ids;
    CS_TRY(database.forEach(
        u"SELECT id FROM payments WHERE status <> 'approved' AND status = 'rejected' AND officer <> ''"_s, {},
        [&](Row row) { ids << row.number(); }));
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

} // namespace countersign::ledger
