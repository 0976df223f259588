#include "core/payments/Batch.h"

#include <algorithm>

namespace countersign {

bool PaymentRecord::has(FindingKind kind) const
{
    return std::ranges::find(findings, kind, &Finding::kind) != findings.end();
}

int PaymentRecord::score() const
{
    return findings.isEmpty() ? 0 : std::ranges::max(findings, {}, &Finding::score).score;
}

QList<PaymentId> idsOf(const QList<PaymentRecord> &records)
{
    QList<PaymentId> ids;
    for (const PaymentRecord &record : records)
        ids += record.id;
    return ids;
}

void Tally::add(const Money &amount, int payments)
{
    count += payments;
    totals.add(amount);
}

void Batch::recount()
{
    summary.readable = summary.approved = summary.held = summary.rejected = summary.releasable = {};
    summary.awaitingModel = 0;
    for (const PaymentRecord &record : std::as_const(payments))
        summary.count(record);
}

void BatchSummary::count(const PaymentRecord &record, int payments)
{
    const Money &amount = record.payment.amount;
    Tally &byStatus = record.status == Status::Approved ? approved
                      : record.status == Status::Held   ? held
                                                        : rejected;
    byStatus.add(amount, payments);
    readable.add(amount, payments);
    if (record.isReleasable())
        releasable.add(amount, payments);
    if (record.status == Status::Held && record.has(FindingKind::ModelUnavailable))
        awaitingModel += payments;
}

} // namespace countersign
