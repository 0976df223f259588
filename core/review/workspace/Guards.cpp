#include "core/review/workspace/Guards.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"

namespace countersign::review {

Result<QString> requireReason(const QString &reason)
{
    constexpr qsizetype longest = 10'000;
    const QString trimmed = storable(reason).trimmed();
    if (trimmed.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Give a reason: it goes into the record."));
    if (trimmed.size() > longest)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("A reason may have at most %1 characters.").arg(longest));
    return trimmed;
}

Result<Batch> standingBatch(ledger::Ledger &ledger, BatchId batch)
{
    CS_LET(loaded, ledger::loadBatch(ledger, batch));
    if (loaded.summary.replacedBy != 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("Batch %1 was replaced by batch %2.").arg(batch).arg(loaded.summary.replacedBy));
    if (loaded.summary.withdrawn)
        return fail(ErrorCode::Refused, Tr::tr("Batch %1 was withdrawn.").arg(batch));
    return std::move(loaded);
}

Result<void> requireUnlocked(const PaymentRecord &record)
{
    const auto refuse = [&](const QString &sentence) {
        return fail(ErrorCode::Refused, sentence.arg(record.id));
    };
    if (record.batch == 0)
        return refuse(Tr::tr("Payment %1 is imported history, which has been paid already."));
    if (record.withdrawn)
        return refuse(Tr::tr("Payment %1 is in a batch that was withdrawn or replaced."));
    if (record.returned)
        return refuse(Tr::tr("Payment %1 was returned by the bank, and is locked."));
    if (record.release != 0)
        return refuse(Tr::tr("Payment %1 has been released, and is locked."));
    // One that was paid while it was held still needs its decision, or its batch could never be closed.
    if (record.paid != 0 && record.status != Status::Held)
        return refuse(Tr::tr("Payment %1 has been paid, and is locked."));
    return {};
}

Result<QList<PaymentRecord>> lineageOf(ledger::Ledger &ledger, const PaymentRecord &record)
{
    QList<PaymentRecord> lineage{record};
    while (lineage.last().sameAs != 0 && lineage.last().sameAs < lineage.last().id) {
        CS_LET(earlier, ledger::paymentWithId(ledger, lineage.last().sameAs));
        lineage << earlier;
    }
    return lineage;
}

Result<access::Ruling> passGate(ledger::Ledger &ledger, const access::Action &action)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(permit, access::judge(action, ledger.actor(), policy));
    ledger.admit(permit);
    return permit.ruling();
}

Result<QList<access::Line>> linesForGate(ledger::Ledger &ledger, const QList<PaymentRecord> &records)
{
    QHash<BatchId, QString> broughtBy;
    QList<access::Line> lines;
    for (const PaymentRecord &record : records) {
        CS_LET(lineage, lineageOf(ledger, record));
        const BatchId first = lineage.last().batch;
        if (!broughtBy.contains(first)) {
            CS_LET(brought, ledger::batchEvent(ledger, first));
            broughtBy.insert(first, brought.actor);
        }
        lines.append({record, broughtBy.value(first)});
    }
    return lines;
}

tl::unexpected<Error> outdated()
{
    return fail(ErrorCode::Outdated,
                Tr::tr("Others kept changing the workspace meanwhile. Nothing was changed. Try again."));
}

} // namespace countersign::review
