#include "core/review/runs/Deciding.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/payments/Wording.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/workspace/Guards.h"

#include <QSet>

namespace countersign::review {
namespace {

Result<void> requireOpenTo(const Decision &decision, const PaymentRecord &record, const QString &actor)
{
    CS_TRY(requireUnlocked(record));
    const QString id = QString::number(record.id);
    const QString decider = record.officer.isEmpty() ? Tr::tr("the policy") : record.officer;
    if (record.status == decision.status || (decision.isUndo && record.officer != actor))
        return fail(
            ErrorCode::AlreadyDecided,
            Tr::tr("Payment %1 is already %2, by %3.").arg(id, textOf(record.status).toLower(), decider));
    const bool onlyHolds = record.status == Status::Approved && decision.status == Status::Held;
    if (record.status != Status::Held && !decision.overrule && !onlyHolds) {
        return fail(
            ErrorCode::AlreadyDecided,
            Tr::tr("Payment %1 is not held: it was %2 by %3. To change that, overrule it (--overrule).")
                .arg(id, textOf(record.status).toLower(), decider));
    }
    if (decision.seen.value(record.id, record.verdict) != record.verdict)
        return fail(ErrorCode::AlreadyDecided,
                    Tr::tr("The findings of payment %1 have changed. Look at it again.").arg(id));
    return {};
}

Result<void> noteUnconfirmedAccounts(ledger::Ledger &ledger, const QList<PaymentRecord> &records,
                                     QList<access::Line> &lines)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    for (qsizetype place = 0; place < records.size(); ++place) {
        const Payment &payment = records[place].payment;
        // Only then does the gate ask, and the answer takes the whole register.
        const bool matters =
            policy.requiresCallBack ||
            (policy.fourEyesAbove && callsForSecondPerson(records[place].status, records[place].findings));
        if (!matters || payment.account.key().isEmpty())
            continue;
        CS_LET(directory, ledger::loadDirectory(ledger));
        const matching::AccountFacts *account =
            directory->vendors().factsOf(payeeOf(payment).keys(), matching::keyOfAccount(payment.account));
        lines[place].hasUnconfirmedAccount = account == nullptr || !account->isTrusted();
        if (account != nullptr && account->listed != nullptr)
            lines[place].accountBroughtBy =
                (account->relisted != nullptr ? account->relisted : account->listed)->importedBy;
    }
    return {};
}

/// As a finding, the hold outlasts a corrected file and whatever the checks find or cease to find later.
void markAsHeld(PaymentRecord &record)
{
    constexpr int scoreOfOfficersHold = 50;
    record.findings.removeIf([](const Finding &old) { return old.kind == FindingKind::OfficersHold; });
    record.findings.prepend(
        {.kind = FindingKind::OfficersHold,
         .message = Message::tr("%1 held it: %2", "officers_hold").arg(record.officer, record.reason),
         .score = scoreOfOfficersHold,
         .lasting = true});
}

access::Action actionFor(const Decision &decision, const QList<PaymentRecord> &records,
                         const QList<access::Line> &lines)
{
    if (decision.status == Status::Approved)
        return access::Approve{{lines}};
    if (decision.status == Status::Held &&
        std::ranges::count(records, Status::Rejected, &PaymentRecord::status) == 0)
        return access::HoldLine();
    return access::Reject();
}

Result<QList<PaymentRecord>> recordDecision(Session &session, const Decision &decision)
{
    ledger::Ledger &ledger = session.ledger;
    const bool undoes = decision.isUndo && decision.status == Status::Held;
    CS_LET(reason, undoes ? QString() : requireReason(decision.reason));
    CS_LET(message, decision.message.trimmed().isEmpty() ? QString() : requireReason(decision.message));

    if (!message.isEmpty() && decision.status != Status::Rejected)
        return fail(ErrorCode::Usage, Tr::tr("A message to accounts payable goes only with a rejection."));
    if (decision.cause && decision.status != Status::Rejected)
        return fail(ErrorCode::Usage, Tr::tr("A cause goes only with a rejection."));
    CS_LET(records, ledger::paymentsWithIds(ledger, decision.payments));
    if (QSet(decision.payments.begin(), decision.payments.end()).size() != decision.payments.size())
        return fail(ErrorCode::Usage, Tr::tr("A payment is named twice."));

    for (const PaymentRecord &record : std::as_const(records))
        CS_TRY(requireOpenTo(decision, record, ledger.actor()));
    CS_LET(lines, linesForGate(ledger, records));
    if (decision.status == Status::Approved)
        CS_TRY(noteUnconfirmedAccounts(ledger, records, lines));
    CS_TRY(passGate(ledger, actionFor(decision, records, lines)));

    ledger::Changes changes(ledger);
    QList<PaymentId> revived;
    for (PaymentRecord &record : records) {
        const Status before = std::exchange(record.status, decision.status);
        record.reason = undoes ? reasonForUndoing(record.findings).text() : reason;
        record.officer = ledger.actor();

        changes.add(record, ledger::Decided{ledger::verdictOf(record), before != Status::Held, message,
                                            decision.cause});
        if (decision.status == Status::Held && (!undoes || statusFor(record.findings) == Status::Approved)) {
            markAsHeld(record);
            changes.verdict(record);
        }
        if (before == Status::Rejected)
            revived << record.id;
    }
    CS_TRY(changes.store());

    if (!revived.isEmpty()) {
        CS_LET(alive, ledger::paymentsWithIds(ledger, revived));
        CS_LET(rechecker, Rechecker::load(session));
        CS_TRY(rechecker.recheckRevived(
            alive, Message::tr("checked again on overruling", "rechecked_on_overruling")));
    }
    if (decision.status == Status::Rejected) {
        records.removeIf([](const PaymentRecord &record) { return record.paid != 0; });
        CS_TRY(reopenDuplicatesOf(session, records, Message::tr("rejected", "fate_rejected")));
    }
    return ledger::paymentsWithIds(ledger, decision.payments);
}

} // namespace

Future<QList<PaymentRecord>> decide(Workspace &workspace, const Decision &decision)
{
    return workspace.write<QList<PaymentRecord>>(
        [decision](Session &session) { return recordDecision(session, decision); });
}

Future<Batch> acceptRules(Workspace &workspace, BatchId batch, const QString &reason)
{
    return workspace.write<Batch>([batch, reason](Session &session) -> Result<Batch> {
        CS_LET(why, requireReason(reason));
        CS_TRY(passGate(session.ledger, access::AcceptRules()));
        CS_LET(before, standingBatch(session.ledger, batch));
        if (before.summary.awaitingModel == 0) {
            before.warnings << Tr::tr("No payment of batch %1 is waiting for the model.").arg(batch);
            return std::move(before);
        }
        CS_TRY(session.ledger.append(ledger::event::rulesAccepted, batch,
                                     {{"why", why}, {"lines", before.summary.awaitingModel}}));
        ledger::Changes changes(session.ledger);
        for (PaymentRecord &line : before.payments) {
            if (line.status == Status::Held && checks::dropModelUnavailable(line))
                changes.verdict(line, Message::tr("the rules' verdict was accepted without the model: %1",
                                                  "rules_accepted")
                                          .arg(why));
        }
        CS_TRY(changes.store());
        return ledger::loadBatch(session.ledger, batch);
    });
}

Result<Proposed> acts::markReturned(Session &session, PaymentId id, const QString &why)
{
    CS_LET(named, ledger::paymentWithId(session.ledger, id));
    // A row of history that confirms a reviewed payment stands for that payment.
    CS_LET(record, named.batch == 0 && named.sameAs != 0 ? ledger::paymentWithId(session.ledger, named.sameAs)
                                                         : named);
    if (record.returned || record.withdrawn)
        return fail(ErrorCode::Refused, Tr::tr("Payment %1 was already returned or taken back.").arg(id));
    if (record.status != Status::Approved && record.paid == 0)
        return fail(ErrorCode::Refused, Tr::tr("Payment %1 is %2, so it never went to the bank.")
                                            .arg(id)
                                            .arg(textOf(record.status).toLower()));
    CS_LET(proposed,
           passGateOrPropose(session.ledger,
                             access::MarkReturned{{Intent::about(Act::MarkReturned, record.id)}}, why));
    if (proposed)
        return proposed;
    record.returned = true;
    ledger::Changes changes(session.ledger);
    changes.add(record, ledger::Returned{Message::verbatim(why)});
    CS_TRY(changes.store());
    CS_TRY(reopenDuplicatesOf(session, {record}, Message::tr("returned by the bank", "fate_returned")));
    return std::nullopt;
}

Future<Proposed> markReturned(Workspace &workspace, PaymentId id, const QString &reason)
{
    return workspace.write<Proposed>([id, reason](Session &session) -> Result<Proposed> {
        CS_LET(why, requireReason(reason));
        return acts::markReturned(session, id, why);
    });
}

} // namespace countersign::review
