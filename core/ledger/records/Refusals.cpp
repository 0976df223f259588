#include "core/ledger/records/Refusals.h"

#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"

#include <QSet>

namespace countersign::ledger {

namespace {

/// Of the stopped lines that meet `condition`, and that no corrected file has taken over.
Result<QList<Refusal>> stoppedDebts(Ledger &ledger, const QString &condition)
{
    Database &database = ledger.database();
    QList<PaymentId> ids;
    CS_TRY(database.forEach(
        u"SELECT id FROM payments p WHERE status <> 'approved' AND %1 AND NOT EXISTS (SELECT 1 FROM payments "
        u"later "
        "WHERE later.batch_id <> 0 AND later.same_as <> 0 AND later.same_as = p.id)"_s.arg(condition),
        {}, [&](Row row) { ids << row.number(); }));
    if (ids.isEmpty())
        return {};
    std::ranges::sort(ids);
    CS_LET(lines, paymentsWithIds(ledger, ids));

    CS_LET(replacedBy, replacements(ledger));
    QList<Refusal> refusals;
    for (const PaymentRecord &line : std::as_const(lines))
        refusals.append({line, latestBatchOf(line.batch, replacedBy)});
    return refusals;
}

} // namespace

Result<QList<Refusal>> allRefusals(Ledger &ledger)
{
    return stoppedDebts(ledger, u"officer <> '' AND status = 'rejected'"_s);
}

Result<QList<Refusal>> holdsInBatchesTakenBack(Ledger &ledger)
{
    return stoppedDebts(
        ledger,
        u"status = 'held' AND batch_id + 0 IN (SELECT id FROM batches WHERE withdrawn <> 0) AND EXISTS (SELECT 1 FROM findings f WHERE f.event_id = p.verdict_id AND f.kind = 'officers_hold')"_s);
}

Result<QList<Refusal>> rejectedAgain(Ledger &ledger)
{
    return stoppedDebts(
        ledger,
        u"status = 'rejected' AND EXISTS (SELECT 1 FROM findings f WHERE f.event_id = p.verdict_id AND f.kind = 'rejected_before')"_s);
}

Result<QList<Refusal>> unsecondedLines(Ledger &ledger)
{
    QStringList kinds;
    for (const KindOfFinding &one : kindsOfFinding) {
        if (hasTrait(one.kind, NeedsSecondPerson))
            kinds << u"'%1'"_s.arg(one.name);
    }
    return stoppedDebts(
        ledger, u"(status = 'rejected' "
                "OR id IN (SELECT payment_id FROM findings WHERE outcome <> 'note' AND kind IN (%1) "
                "UNION SELECT payment_id FROM decisions WHERE status = 'rejected'))"_s.arg(kinds.join(u',')));
}

Result<QList<Refusal>> rejectedInBatchesTakenBack(Ledger &ledger)
{
    return stoppedDebts(
        ledger, u"status = 'rejected' AND batch_id + 0 IN (SELECT id FROM batches WHERE withdrawn <> 0)"_s);
}

Result<QList<Refusal>> rejectedWithAmounts(Ledger &ledger, const QList<qint64> &minorUnits)
{
    return stoppedDebts(ledger, u"status = 'rejected' AND amount_minor IN (%1)"_s.arg(idList(minorUnits)));
}

} // namespace countersign::ledger
