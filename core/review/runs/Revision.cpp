#include "core/review/runs/Revision.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/RejectedBefore.h"
#include "core/checks/Verdicts.h"
#include "core/intake/common/SourceRows.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/payments/Keys.h"
#include "core/payments/Vendor.h"
#include "core/review/runs/Corrections.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/sources/Overlaps.h"
#include "core/review/workspace/Guards.h"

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

Result<Revision> Revision::between(const Batch &earlier, const File &original, const File &corrected)
{
    Revision revision;
    // An approval is for the whole row. What has left only needs to be found again.
    const auto textOf = [](const PaymentRecord &line) -> QString {
        return !line.sourceText.isEmpty() ? line.sourceText
               : line.isLocked()          ? contentOf(line.payment)
                                          : contentOf(line.payment) + line.payment.rowHash;
    };
    QHash<QString, QList<PaymentRecord>> unpaired;
    for (const PaymentRecord &line : asReadToday(earlier.payments, original.reading))
        unpaired[textOf(line)] << line;
    const auto isWaiting = [&](const QString &text) { return !unpaired.value(text).isEmpty(); };
    const auto carry = [&](const QString &text) -> PaymentRecord & {
        PaymentRecord &line =
            revision.m_lines.emplace_back(isWaiting(text) ? unpaired[text].takeFirst() : PaymentRecord());
        line.sameAs = line.id;
        if (line.status != Status::Held)
            line.changed.clear();
        return line;
    };
    for (const Payment &payment : corrected.reading.payments) {
        const QString content = contentOf(payment);
        carry(isWaiting(content) ? content : content + payment.rowHash).payment = payment;
    }
    // What only the model could read is unreadable again, and keeps its reading.
    for (const UnreadableRow &row : corrected.reading.unreadable) {
        const int earlierLine = unpaired.value(row.value).value(0).payment.line;
        while (isWaiting(row.value) && unpaired[row.value].first().payment.line == earlierLine)
            carry(row.value).payment.line = row.line;
    }
    QList<PaymentRecord> dropped;
    for (const QList<PaymentRecord> &left : std::as_const(unpaired))
        dropped += left;
    std::ranges::sort(dropped, {}, &PaymentRecord::id);
    for (const PaymentRecord &line : std::as_const(dropped))
        CS_TRY(revision.drop(line));
    revision.pairChangedLines(original, corrected);
    return revision;
}

Result<void> Revision::drop(const PaymentRecord &line)
{
    if (line.isLocked() && !line.returned) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("Line %1 of batch %2 (%3 to %4) has been released or paid, so it cannot change. The "
                   "corrected file must hold it as it was.")
                .arg(QString::number(line.payment.line), QString::number(line.batch),
                     line.payment.amount.toProse(), line.payment.vendor));
    }
    m_dropped[payeeOf(line.payment).keys().name] << line;
    return {};
}

QList<PaymentRecord> Revision::droppedLines() const
{
    QList<PaymentRecord> dropped;
    for (const QList<PaymentRecord> &ofVendor : m_dropped)
        dropped += ofVendor;
    return dropped;
}

void Revision::pairChangedLines(const File &original, const File &corrected)
{
    const QList<PaymentRecord> dropped = droppedLines();
    QList<Payment> before;
    std::ranges::transform(dropped, std::back_inserter(before), &PaymentRecord::payment);
    QList<PaymentRecord *> added;
    QList<Payment> after;
    for (PaymentRecord &line : m_lines) {
        if (line.sameAs == 0) {
            added << &line;
            after << line.payment;
        }
    }
    const QList<std::optional<qsizetype>> places = predecessorsOf(after, before);
    for (qsizetype i = 0; i < added.size(); ++i) {
        if (!places[i])
            continue;
        const Payment &earlier = before.at(*places[i]);
        added[i]->changed = whatChanged(earlier, original.unread.value(earlier.ordinal - 1), after.at(i),
                                        corrected.unread.value(after.at(i).ordinal - 1));
        m_predecessors.insert(after.at(i).ordinal, dropped[*places[i]]);
    }
}

Result<void> Revision::keepDroppedForSecondPerson(ledger::Ledger &ledger) const
{
    // Otherwise, correcting a colleague's batch would withdraw it without them.
    CS_LET(policy, ledger::currentPolicy(ledger));
    QList<PaymentRecord> dropped = policy.fourEyesAbove ? droppedLines() : QList<PaymentRecord>();
    dropped.removeIf(
        [](const PaymentRecord &line) { return line.isLocked() || line.status == Status::Rejected; });
    CS_LET(lines, linesForGate(ledger, dropped));
    const Message why =
        Message::tr(
            "A file that %1 brought has dropped or changed this line, so its debt needs a second person",
            "dropped_by_colleague")
            .arg(ledger.actor());
    ledger::Changes changes(ledger);
    for (qsizetype i = 0; i < dropped.size(); ++i) {
        if (lines[i].broughtBy == ledger.actor())
            continue;
        checks::holdFor(dropped[i], {{.kind = FindingKind::SecondApproval, .message = why}});
        changes.verdict(dropped[i]);
    }
    return changes.store();
}

QList<Finding> Revision::doubtsAbout(const Payment &payment) const
{
    const QList<PaymentRecord> dropped = m_dropped.value(payeeOf(payment).keys().name);
    const QString account = payment.account.key();
    const auto hadAccount = [](const PaymentRecord &old) {
        return old.status == Status::Approved && !old.payment.account.isEmpty();
    };
    const auto hadThisAccount = [&](const PaymentRecord &old) {
        return old.payment.account.key() == account;
    };

    QList<Finding> doubts;
    if (const auto earlier = m_predecessors.find(payment.ordinal); earlier != m_predecessors.end()) {
        if (const std::optional<Finding> raised = raisedAmount(*earlier, payment))
            doubts << *raised;
        // Only an officer answers these. Another cent or full stop does not.
        using enum FindingKind;
        for (const Finding &finding :
             earlier->status == Status::Held ? earlier->findings : QList<Finding>()) {
            const bool keepsAccount = finding.kind == AccountChanged && finding.lasting &&
                                      earlier->payment.account.key() == account;
            if (keepsAccount ||
                QList{ModelConcern, OfficersHold, RaisedAmount, RejectedBefore}.contains(finding.kind))
                doubts << finding;
        }
        if (earlier->status == Status::Rejected && !earlier->officer.isEmpty())
            doubts << checks::findingOfReturnedDebt(*earlier);
    }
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

void Revision::settle(PaymentRecord &line, QList<Finding> fresh, Lacks lacks)
{
    if (line.isLocked())
        return;
    line.lacks = lacks;
    const bool staysRejected = line.status == Status::Rejected && statusFor(fresh) == Status::Rejected;
    // An unchanged line that the policy had let through may now repeat a new line above it.
    if (line.officer.isEmpty() && (staysRejected || line.status != Status::Rejected))
        return checks::applyFindings(line, checks::withLasting(fresh, line.findings));
    for (Finding &finding : fresh)
        finding.outcome = std::min(finding.outcome, Outcome::Held);
    checks::refresh(line, fresh, lacks);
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
        if (line.bank != BankWord())
            changes.add(line, ledger::BankAnswered{line.bank, why});
        if (line.returned)
            changes.add(line, ledger::Returned{why});
    }
    CS_TRY(changes.store());

    return reopenDuplicatesOf(session, droppedLines(), Message::tr("replaced", "fate_replaced"));
}

} // namespace countersign::review
