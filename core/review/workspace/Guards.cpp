#include "core/review/workspace/Guards.h"

#include "core/base/Json.h"
#include "core/base/Keyring.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/ledger/records/Proposals.h"
#include "core/ledger/sql/FileCopy.h"
#include "core/review/rules/AmendmentWording.h"
#include "core/review/rules/ProposalWording.h"

namespace countersign::review {

namespace {

/// So that one with other details takes its place.
Result<void> takeBackOwnProposal(ledger::Ledger &ledger, const Intent &intent, const QByteArray &details,
                                 const QString &why)
{
    CS_LET(open, ledger::openProposals(ledger));
    const auto own = std::ranges::find(open, intent, &Proposal::intent);
    if (details.isNull() || own == open.end() || own->proposedBy != ledger.actor() ||
        attachmentOf(ledger, *own) == details)
        return {};
    CS_TRY(passGate(ledger, access::TakeBackProposal()));
    CS_TRY(ledger.append(ledger::event::proposalRefused, 0, {{"proposal", own->id}, {"why", why}}));
    return {};
}

} // namespace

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

Result<void> requireAccount(const BankAccount &account)
{
    constexpr qsizetype longest = 256;
    if (account.text().size() > longest ||
        std::ranges::none_of(account.key(), [](QChar c) { return c.isDigit() || c == u'@'; }))
        return fail(ErrorCode::Usage, Tr::tr("“%1” is no bank account.").arg(account.text().left(longest)));
    if (const Message fault = account.fault(); !fault.isEmpty())
        return fail(ErrorCode::Refused, fault.translated() + u'.');
    return {};
}

Result<void> requireAccountName(const QString &name)
{
    constexpr qsizetype longest = 128;
    const auto isUnseen = [](QChar c) { return !c.isPrint() && !c.isSurrogate(); };
    if (name.isEmpty() || name.size() > longest || name != storable(name) ||
        std::ranges::any_of(name, isUnseen))
        return fail(ErrorCode::Usage, Tr::tr("“%1” is not the name of an account.").arg(name.left(longest)));
    return {};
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

Result<void> passGate(ledger::Ledger &ledger, const access::Action &action)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(applicant, ledger::applicantOf(ledger));
    // An export is a recorded event, so an auditor makes it from a backup.
    if (std::holds_alternative<access::ExportBatch>(action) && !applicant.roster.isEmpty() &&
        !ledger.database().isServer() && ledger::isBackup(ledger.database()).value_or(false))
        applicant.roster = {};
    CS_LET(permit, access::judge(action, applicant, policy, {}));
    // What has to be proposed gets no permit here, so the ledger takes no event for it.
    if (permit.ruling() == access::Ruling::Allowed)
        ledger.admit(permit);
    return {};
}

Result<Proposed> passGateOrPropose(ledger::Ledger &ledger, const access::Action &action, const QString &why,
                                   const QByteArray &attachment)
{
    const Intent &intent = *access::intentOf(action);
    CS_LET(policy, ledger::currentPolicy(ledger));
    CS_LET(open, ledger::openProposals(ledger));
    const auto same = std::ranges::find(open, intent, &Proposal::intent);
    const bool isOpen = same != open.end();
    CS_LET(applicant, ledger::applicantOf(ledger));
    CS_LET(permit, access::judge(action, applicant, policy, isOpen ? same->proposedBy : QString()));
    ledger.admit(permit);
    if (permit.ruling() != access::Ruling::Proposed) {
        if (isOpen)
            CS_TRY(ledger.append(ledger::event::proposalAccepted, 0, {{"proposal", same->id}, {"why", why}}));
        return std::nullopt;
    }
    CS_LET(attached, isOpen || attachment.isNull() ? QString() : ledger.attach(attachment));
    CS_LET(proposal, isOpen ? *same : ledger::storeProposal(ledger, intent, why, attached));
    return worded(ledger, proposal);
}

Result<Proposed> amend(ledger::Ledger &ledger, const Intent &intent, const QString &why, const Json &details)
{
    const QByteArray attachment = details.empty() ? QByteArray() : toBytes(details);
    CS_TRY(takeBackOwnProposal(ledger, intent, attachment, why));
    CS_LET(proposed, passGateOrPropose(ledger, access::AmendRegister{{intent}}, why, attachment));
    Json payload{{"subject", intent.details()}, {"why", why}};
    payload.update(details);
    if (!proposed)
        CS_TRY(ledger.append(ledger::kindOfAmendment(intent.act), 0, payload));
    return proposed;
}

Result<Proposed> amend(ledger::Ledger &ledger, const Intent &intent, const QString &why)
{
    return amend(ledger, intent, why, Json::object());
}

Result<QList<access::Line>> linesForGate(ledger::Ledger &ledger, const QList<PaymentRecord> &records)
{
    QHash<BatchId, QString> broughtBy;
    QList<access::Line> lines;
    for (const PaymentRecord &record : records) {
        CS_LET(lineage, ledger::lineageOf(ledger, record));
        const BatchId first = lineage.last().batch;
        if (!broughtBy.contains(first)) {
            CS_LET(brought, ledger::batchEvent(ledger, first));
            broughtBy.insert(first, brought.actor);
        }
        lines.append({record.id, record.payment.amount, callsForSecondPerson(record.status, record.findings),
                      broughtBy.value(first)});
    }
    return lines;
}

Result<QString> firstBringerOf(ledger::Ledger &ledger, BatchId batch)
{
    while (true) {
        CS_LET(summary, ledger::batchEvent(ledger, batch).and_then(ledger::summaryFrom));
        if (summary.revises == 0 || summary.revises >= batch)
            return summary.broughtBy;
        batch = summary.revises;
    }
}

Result<void> requireNoBreach(const ledger::Judgement &judgement)
{
    if (judgement.breaches.isEmpty())
        return {};
    const ledger::Breach &first = judgement.breaches.first();
    return fail(
        ErrorCode::Mismatch,
        first.sentence() + u' ' +
            (first.lastUnsigned != 0
                 ? Tr::tr("An approver with a key must put right what it did, and then acknowledge event %1.")
                 : Tr::tr("Someone else must put right what it did, and then acknowledge event %1."))
                .arg(first.event));
}

Result<void> requireNoBreach(ledger::Ledger &ledger)
{
    CS_LET(policies, ledger::policyVersions(ledger));
    CS_LET(people, ledger.eventsOfKinds({ledger::event::memberSet, ledger::event::keyEnrolled}));
    if (people.isEmpty() &&
        std::ranges::none_of(policies, [](const Policy &policy) { return policy.fourEyesAbove.has_value(); }))
        return {};
    CS_LET(judgement, ledger::judgeRecord(ledger));
    return requireNoBreach(judgement);
}

Result<std::optional<SigningKey>> ownSigningKey(ledger::Ledger &ledger)
{
    CS_LET(keys, ledger.keyRegister());
    const EnrolledKey *own = keys.keyOf(ledger.actor());
    if (own == nullptr)
        return std::nullopt;
    return keyring::find(own->publicKey);
}

tl::unexpected<Error> outdated()
{
    return fail(ErrorCode::Outdated,
                Tr::tr("Others kept changing the workspace meanwhile. Nothing was changed. Try again."));
}

} // namespace countersign::review
