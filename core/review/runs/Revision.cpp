#include "core/review/runs/Revision.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/records/PaymentChanges.h"
#include "core/payments/Keys.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Overlaps.h"

namespace countersign::review {

Result<Revision> Revision::between(const Batch &earlier, const intake::Reading &corrected)
{
    Revision revision;
    // Of equal lines, the locked ones are taken first, and then the others in the file's order.
    QList<PaymentRecord> ordered = earlier.payments;
    std::ranges::stable_partition(ordered, &PaymentRecord::isLocked);
    const auto textOf = [](const PaymentRecord &line) {
        return line.sourceText.isEmpty() ? contentOf(line.payment) : line.sourceText;
    };
    QHash<QString, QList<PaymentRecord>> unpaired;
    for (const PaymentRecord &line : std::as_const(ordered))
        unpaired[textOf(line)] << line;
    const auto carry = [&](const QString &text) -> PaymentRecord & {
        QList<PaymentRecord> &same = unpaired[text];
        PaymentRecord &line =
            revision.m_lines.emplace_back(same.isEmpty() ? PaymentRecord() : same.takeFirst());
        line.sameAs = line.id;
        return line;
    };
    for (const Payment &payment : corrected.payments)
        carry(contentOf(payment)).payment = payment;
    // What only the model could read is unreadable again, and keeps its reading.
    for (const UnreadableRow &row : corrected.unreadable) {
        if (!unpaired.value(row.value).isEmpty())
            carry(row.value).payment.line = row.line;
    }

    for (const PaymentRecord &line : std::as_const(ordered)) {
        if (const QList<PaymentRecord> left = unpaired.value(textOf(line));
            left.isEmpty() || left.first().id != line.id)
            continue;
        unpaired[textOf(line)].removeFirst();
        revision.m_dropped[keys::vendorFamily(line.payment.vendor)] << line;
        if (line.isLocked() && !line.returned) {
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

QList<Finding> Revision::doubtsAbout(const Payment &payment, bool fourEyes) const
{
    const QList<PaymentRecord> dropped = m_dropped.value(keys::vendorFamily(payment.vendor));
    const QString account = keys::plain(payment.account);
    const auto wasTurnedDown = [&](const PaymentRecord &old) {
        return old.status == Status::Rejected && !old.officer.isEmpty() &&
               old.payment.amount == payment.amount &&
               keys::plain(old.payment.reference) == keys::plain(payment.reference);
    };
    const auto hadAccount = [](const PaymentRecord &old) {
        return old.status == Status::Approved && !old.payment.account.isEmpty();
    };
    const auto hadThisAccount = [&](const PaymentRecord &old) {
        return keys::plain(old.payment.account) == account;
    };

    QList<Finding> doubts;
    if (const auto old = std::ranges::find_if(dropped, wasTurnedDown); old != dropped.end()) {
        doubts.append({.kind = fourEyes ? FindingKind::SecondApproval : FindingKind::PossibleDuplicate,
                       .message = Recorded::tr("%1 rejected this payment before the file was corrected: %2")
                                      .arg(old->officer, old->reason),
                       .score = 70,
                       .related = {old->id},
                       .lasting = true});
    }
    if (const auto old = std::ranges::find_if(dropped, hadAccount);
        old != dropped.end() && !account.isEmpty() && std::ranges::none_of(dropped, hadThisAccount)) {
        doubts.append(
            {.kind = FindingKind::AccountChanged,
             .message = Recorded::tr("The corrected file pays %1 to another account than was approved")
                            .arg(payment.vendor),
             .score = 95,
             .related = {old->id},
             .differing = {u"account"_s},
             .lasting = true});
    }
    return doubts;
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
        return checks::applyFindings(line, checks::lastingAmong(line.findings) + fresh);
    for (Finding &finding : fresh)
        finding.outcome = std::min(finding.outcome, Outcome::Held);
    checks::refresh(line, fresh);
}

Result<void> Revision::finish(Session &session, const QList<PaymentRecord> &lines) const
{
    const QString why = Recorded::tr("carried over from the batch that was replaced");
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

    QList<PaymentRecord> dropped;
    for (const QList<PaymentRecord> &ofVendor : m_dropped)
        dropped += ofVendor;
    return reopenDuplicatesOf(session, dropped, Recorded::tr("replaced"));
}

} // namespace countersign::review
