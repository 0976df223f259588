#include "core/review/runs/Revision.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/intake/common/SourceRows.h"
#include "core/ledger/projections/Changes.h"
#include "core/matching/VendorResolver.h"
#include "core/payments/Keys.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Overlaps.h"

namespace countersign::review {

namespace {

/// So that a line is not taken for changed because its reader has.
QList<PaymentRecord> asReadToday(QList<PaymentRecord> lines, const intake::Reading &original)
{
    QList<Payment> stored;
    std::ranges::transform(std::as_const(lines), std::back_inserter(stored), &PaymentRecord::payment);
    const QList<std::optional<qsizetype>> places = intake::placesIn(original, stored);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (places[i])
            lines[i].payment = original.payments[*places[i]];
    }
    return lines;
}

} // namespace

Result<Revision> Revision::between(const Batch &earlier, const intake::Reading &original,
                                   const intake::Reading &corrected)
{
    Revision revision;
    // Of equal lines, the locked ones are taken first, and then the others in the file's order.
    QList<PaymentRecord> ordered = asReadToday(earlier.payments, original);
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
        revision.m_dropped[matching::vendorOf(line.payment).id] << line;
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

QList<Finding> Revision::doubtsAbout(const Payment &payment) const
{
    const QList<PaymentRecord> dropped = m_dropped.value(matching::vendorOf(payment).id);
    const QString account = keys::plain(payment.account.text());
    const auto hadAccount = [](const PaymentRecord &old) {
        return old.status == Status::Approved && !old.payment.account.isEmpty();
    };
    const auto hadThisAccount = [&](const PaymentRecord &old) {
        return keys::plain(old.payment.account.text()) == account;
    };

    QList<Finding> doubts;
    if (const auto old = std::ranges::find_if(dropped, hadAccount);
        old != dropped.end() && !account.isEmpty() && std::ranges::none_of(dropped, hadThisAccount)) {
        doubts.append(
            {.kind = FindingKind::AccountChanged,
             .message = Message::tr("The corrected file pays %1 to another account than was approved",
                                    "corrected_account")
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
        return checks::applyFindings(line, checks::withLasting(fresh, line.findings));
    for (Finding &finding : fresh)
        finding.outcome = std::min(finding.outcome, Outcome::Held);
    checks::refresh(line, fresh);
}

Result<void> Revision::finish(Session &session, const QList<PaymentRecord> &lines) const
{
    const Message why = Message::tr("carried over from the batch that was replaced", "carried_over");
    ledger::Changes changes(session.ledger);
    for (const PaymentRecord &line : lines) {
        if (line.advice != Advice())
            changes.add(line, ledger::Advised{line.advice});
        if (line.paid != 0)
            changes.add(line, ledger::Paid{line.paid, why});
        if (line.release != 0)
            changes.add(line, ledger::Released{line.release});
        if (line.returned)
            changes.add(line, ledger::Returned{why});
    }
    CS_TRY(changes.store());

    QList<PaymentRecord> dropped;
    for (const QList<PaymentRecord> &ofVendor : m_dropped)
        dropped += ofVendor;
    return reopenDuplicatesOf(session, dropped, Message::tr("replaced", "fate_replaced"));
}

} // namespace countersign::review
