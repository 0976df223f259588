#include "ui/review/Queue.h"

#include "core/base/Barrier.h"
#include "core/base/Message.h"
#include "core/payments/Keys.h"
#include "core/payments/Period.h"
#include "ui/widgets/Notation.h"

#include <QHash>
#include <QSet>

namespace countersign::ui {
namespace {

bool isAboutWaiting(const Finding &finding)
{
    return finding.kind == FindingKind::ModelUnavailable;
}

bool mentions(const PaymentRecord &record, const QString &text)
{
    const Payment &payment = record.payment;
    const auto has = [&](const QString &field) { return field.contains(text, Qt::CaseInsensitive); };
    return has(payment.vendor) || has(payment.reference) || has(payment.memo) ||
           has(payment.account.text()) || has(payment.transferId) || has(record.advice.label) ||
           has(localDecimal(payment.amount.toDecimal())) || has(payment.amount.toLocalised()) ||
           std::ranges::any_of(record.findings,
                               [&](const Finding &finding) {
                                   return has(titleOf(finding.kind)) || has(finding.message.translated());
                               }) ||
           has(keys::nameWords(payment.vendor).join(u' '));
}

template <typename T>
QList<T> inOrder(const QSet<T> &values)
{
    QList<T> list = values.values();
    if constexpr (std::is_same_v<T, QString>)
        list.sort(Qt::CaseInsensitive);
    else
        std::ranges::sort(list);
    return list;
}

FilterChoices choicesAmong(const QList<PaymentRecord> &pending)
{
    QSet<FindingKind> findings;
    QSet<BatchId> batches;
    QSet<QString> vendors;
    QSet<QString> labels;
    QSet<QString> entities;
    for (const PaymentRecord &record : pending) {
        for (const Finding &finding : record.findings)
            findings << finding.kind;
        batches << record.batch;
        vendors << record.payment.vendor;
        labels << record.advice.label;
        entities << record.payment.entity;
    }
    labels.remove(QString());
    entities.remove(QString());
    return {inOrder(findings), inOrder(batches), inOrder(vendors), inOrder(labels), inOrder(entities)};
}

QList<review::Case> casesAmong(const QList<PaymentRecord> &pending, const QueueFilter &filter)
{
    // Grouped as if the model had answered, so that the cases are the same before and after it does.
    QList<PaymentRecord> withoutWaiting;
    QHash<PaymentId, const PaymentRecord *> whole;
    for (const PaymentRecord &record : pending) {
        PaymentRecord copy = record;
        const bool onlyWaits =
            copy.findings.removeIf(isAboutWaiting) > 0 && statusFor(copy.findings) == Status::Approved;
        if ((onlyWaits && filter.finding != FindingKind::ModelUnavailable) || !filter.accepts(record))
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

bool QueueFilter::accepts(const PaymentRecord &record) const
{
    const Money &amount = record.payment.amount;
    const qint64 thousandths = amount.minorUnits * 1000 / amount.currency.scale();
    const bool fitsWork = (assignedTo.isEmpty() || record.work.assignedTo == assignedTo) &&
                          (!onlyWaiting || record.work.waiting);
    return fitsWork && Period{.entity = entity}.hasEntity(record.payment.entity) &&
           (!finding || record.has(*finding)) && (batch == 0 || record.batch == batch) &&
           (vendor.isEmpty() || record.payment.vendor == vendor) &&
           (label.isEmpty() || record.advice.label == label) && (!least || thousandths >= *least) &&
           (!most || thousandths <= *most) && (text.isEmpty() || mentions(record, text));
}

review::Future<Queue> loadQueue(review::Workspace &workspace, const QueueFilter &filter)
{
    return review::pendingPayments(workspace).then(
        QtFuture::Launch::Async, [filter](const Result<QList<PaymentRecord>> &pending) {
            return guarded([&] {
                return pending.map([&](const QList<PaymentRecord> &held) {
                    return Queue{casesAmong(held, filter), choicesAmong(held)};
                });
            });
        });
}

bool isOpen(const PaymentRecord &record)
{
    return record.status == Status::Held && !record.withdrawn;
}

bool isDue(const PaymentRecord &record)
{
    return isOpen(record) && !record.work.waiting;
}

bool isRoutine(const PaymentRecord &record)
{
    QList<Finding> findings = record.findings;
    findings.removeIf(isAboutWaiting);
    return areRoutine(findings);
}

} // namespace countersign::ui
