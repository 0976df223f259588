#include "ui/review/Queue.h"

#include <QHash>

namespace countersign::ui {
namespace {

bool isAboutWaiting(const Finding &finding)
{
    return finding.kind == FindingKind::ModelUnavailable;
}

bool matches(const PaymentRecord &record, const QString &filter)
{
    if (filter.isEmpty())
        return true;
    const Payment &payment = record.payment;
    QStringList texts{payment.vendor, payment.reference, payment.memo, payment.amount.toDecimal(),
                      payment.amount.toLocalised()};
    for (const Finding &finding : record.findings)
        texts << titleOf(finding.kind);
    return !texts.filter(filter, Qt::CaseInsensitive).isEmpty();
}

QList<review::Case> queueOf(const QList<PaymentRecord> &pending, const QString &filter)
{
    // Grouped as if the model had answered, so that the cases are the same before and after it does.
    QList<PaymentRecord> withoutWaiting;
    QHash<PaymentId, const PaymentRecord *> whole;
    for (const PaymentRecord &record : pending) {
        PaymentRecord copy = record;
        const bool onlyWaits =
            copy.findings.removeIf(isAboutWaiting) > 0 && statusFor(copy.findings) == Status::Approved;
        if (onlyWaits || !matches(record, filter))
            continue;
        withoutWaiting << copy;
        whole.insert(record.id, &record);
    }
    QList<review::Case> cases = review::casesOf(withoutWaiting);
    for (review::Case &each : cases) {
        for (PaymentRecord &record : each.payments)
            record = *whole.value(record.id);
    }
    return cases;
}

} // namespace

review::Future<QList<review::Case>> loadQueue(review::Workspace &workspace, const QString &filter)
{
    return review::pendingPayments(workspace).then(
        QtFuture::Launch::Async, [filter](const Result<QList<PaymentRecord>> &pending) {
            return pending.map([&](const QList<PaymentRecord> &held) { return queueOf(held, filter); });
        });
}

bool isOpen(const PaymentRecord &record)
{
    return record.status == Status::Held && !record.withdrawn;
}

bool isRoutine(const PaymentRecord &record)
{
    return std::ranges::all_of(record.findings, [](const Finding &finding) {
        return finding.routine || finding.outcome == Outcome::Note || isAboutWaiting(finding);
    });
}

} // namespace countersign::ui
