#include "core/review/steps/Revision.h"

#include "core/base/Text.h"
#include "core/ledger/PaymentChanges.h"
#include "core/review/steps/Overlaps.h"
#include "core/review/steps/Rechecker.h"
#include "core/review/steps/Verdicts.h"

namespace countersign::review {

Result<Revision> Revision::between(const Batch &earlier, const QList<Payment> &payments)
{
    Revision revision;
    // Of equal lines, the locked ones are taken first, and then the others in the file's order.
    QList<PaymentRecord> ordered = earlier.payments;
    std::ranges::stable_partition(ordered, &PaymentRecord::isLocked);
    QHash<QString, QList<PaymentId>> unpaired;
    for (const PaymentRecord &line : std::as_const(ordered)) {
        revision.m_earlier.insert(line.id, line);
        unpaired[contentOf(line.payment)] << line.id;
    }
    for (const Payment &payment : payments) {
        QList<PaymentId> &same = unpaired[contentOf(payment)];
        PaymentRecord line = same.isEmpty() ? PaymentRecord() : revision.m_earlier.value(same.takeFirst());
        line.sameAs = line.id;
        line.payment = payment;
        line.sourceText.clear();
        revision.m_lines << line;
    }
    for (const PaymentRecord &line : std::as_const(ordered)) {
        if (line.isLocked() && !line.returned && unpaired[contentOf(line.payment)].contains(line.id)) {
            return fail(
                ErrorCode::Refused,
                Tr::tr("Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The "
                       "corrected file must hold it as it was.")
                    .arg(QString::number(line.payment.line), QString::number(line.batch),
                         line.payment.amount.toProse(), line.payment.vendor));
        }
    }
    return revision;
}

QList<PaymentRecord> Revision::lines(BatchId batch, PaymentId firstId)
{
    std::ranges::stable_partition(m_lines, &PaymentRecord::isLocked);
    for (PaymentRecord &line : m_lines) {
        line.id = firstId++;
        line.batch = batch;
        if (line.sameAs != 0)
            m_newIds.insert(line.sameAs, line.id);
    }
    for (PaymentRecord &line : m_lines) {
        for (Finding &finding : line.findings) {
            for (PaymentId &related : finding.related)
                related = m_newIds.value(related, related);
        }
    }
    return m_lines;
}

void Revision::settle(PaymentRecord &line, QList<Finding> fresh)
{
    if (line.isLocked())
        return;
    const bool staysRejected = line.status == Status::Rejected && statusFor(fresh) == Status::Rejected;
    // An unchanged line that the policy had let through may now repeat a new line above it.
    if (line.officer.isEmpty() && (staysRejected || line.status != Status::Rejected))
        return applyFindings(line, lastingAmong(line.findings) + fresh);
    for (Finding &finding : fresh)
        finding.outcome = std::min(finding.outcome, Outcome::Held);
    refresh(line, fresh);
}

Result<void> Revision::finish(Session &session, const QList<PaymentRecord> &lines) const
{
    const QString why = u"carried over from the batch that was replaced"_s;
    ledger::PaymentChanges changes(session.ledger);
    for (const PaymentRecord &line : lines) {
        if (line.advice != Advice())
            changes.advice(line);
        if (line.paid != 0)
            changes.paid(line, why);
        if (line.release != 0)
            changes.released(line);
        if (line.returned)
            changes.returned(line, why);
    }
    CS_TRY(changes.store());

    QList<PaymentRecord> dropped = m_earlier.values();
    dropped.removeIf([this](const PaymentRecord &line) { return m_newIds.contains(line.id); });
    return reopenDuplicatesOf(session, dropped, u"replaced"_s);
}

} // namespace countersign::review
