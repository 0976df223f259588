#include "core/review/rules/ProposalWording.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/rules/AmendmentWording.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {
namespace {

constexpr qsizetype mostEffectsNamed = 20;

Result<void> wordPolicyChange(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(policy, ledger::currentPolicy(ledger));
    QHash<QString, QString> now;
    for (const PolicySetting &setting : policy.settings())
        now.insert(setting.key, setting.value);
    proposal.summary = Message::tr("Change the policy", "proposal_policy");
    for (const auto &[key, value] : proposal.intent.settings())
        proposal.effects
            << Message::tr("%1 from %2 to %3", "proposal_setting").arg(key, now.value(key, u"off"_s), value);
    return {};
}

Result<void> wordException(ledger::Ledger & /*ledger*/, Proposal &proposal)
{
    const Json details = proposal.intent.details();
    proposal.summary = Message::tr("Mark %1 as expected for %2 days", "proposal_exception")
                           .arg(textAt(details, "kind"), numberAt(details, "days"));
    if (const std::optional<PolicyException> exception = exceptionIn(details))
        proposal.effects << exception->scope();
    return {};
}

Result<void> wordReturn(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(record, ledger::paymentWithId(ledger, proposal.intent.id()));
    const Payment &payment = record.payment;
    proposal.summary =
        Message::tr("Mark the payment to %1 for %2 on %3 as returned by the bank", "proposal_return")
            .arg(payment.vendor, payment.amount, payment.date);
    proposal.effects << Message::tr("Paying it again would be no duplicate", "proposal_frees_repeat");
    return {};
}

Result<void> wordBanksReturns(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(source, ledger::sourceOfImport(ledger, proposal.intent.id()));
    CS_LET(lines, ledger::returnsNotTaken(ledger, proposal.intent.id()));
    proposal.summary = Message::tr("Free the payments that the bank turned down or returned, according to %1",
                                   "proposal_returns")
                           .arg(source.details.name);
    for (const PaymentRecord &line : std::as_const(lines))
        proposal.effects << Message::tr("Paying %1 to %2 again would be no duplicate",
                                        "proposal_frees_payment")
                                .arg(line.payment.amount, line.payment.vendor);
    return {};
}

Result<void> wordWithdrawal(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(batches, ledger::batchSummaries(ledger, proposal.intent.id()));
    const BatchSummary batch = batches.value(0);
    proposal.summary = Message::tr("Withdraw batch %1 (%2), which %3 brought", "proposal_withdrawal")
                           .arg(batch.id, batch.name, batch.broughtBy);
    proposal.effects << Message::tr("Lines that would no longer stop their duplicates: %1",
                                    "proposal_frees_lines")
                            .arg(batch.approved.count + batch.held.count);
    return {};
}

/// A false row of history matters most by its account.
Result<QList<Message>> furtherAccountsIn(ledger::Ledger &ledger, const Import &import)
{
    QList<Message> effects;
    CS_LET(events, ledger.eventsOfKind(ledger::event::historyImported));
    const auto isOfIt = [&](const Event &event) {
        return numberAt(ledger::payloadOf(event), "import") == import.id;
    };
    const auto brought = std::ranges::find_if(events, isOfIt);
    const Json seal = brought != events.end() ? member(ledger::payloadOf(*brought), "rows") : Json();
    const PaymentId first = numberAt(seal, "first");
    CS_TRY(ledger.database().forEach(
        u"SELECT vendor, account FROM payments WHERE id >= ? AND id < ? AND account <> '' AND amount_minor > "
        u"0 EXCEPT "
        "SELECT vendor, account FROM payments WHERE id < ? AND account <> '' AND status = 'approved' "
        "ORDER BY 1, 2"_s,
        {first, first + numberAt(seal, "count"), first}, [&](ledger::Row row) {
            const QString vendor = row.text();
            effects << Message::tr("%1 would be known with the account %2", "proposal_account")
                           .arg(vendor, row.text());
        }));
    return effects;
}

Result<void> wordImport(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(imports, ledger::allImports(ledger));
    const auto found = std::ranges::find(imports, proposal.intent.id(), &Import::id);
    const Import import = found != imports.end() ? *found : Import();
    if (proposal.intent.act == Act::UndoImport) {
        proposal.summary = Message::tr("Undo import %1 (%2)", "proposal_undo").arg(import.id, import.name);
        proposal.effects << Message::tr("Lines that would no longer stop their duplicates: %1",
                                        "proposal_frees_lines")
                                .arg(import.added);
        return {};
    }
    proposal.summary = Message::tr("Trust import %1 (%2)", "proposal_trust").arg(import.id, import.name);
    proposal.effects
        << Message::tr("Rows that stop duplicates already, and would vouch for vendors, accounts, habits "
                       "and credits: %1",
                       "proposal_vouches")
               .arg(import.added);
    CS_LET(accounts, furtherAccountsIn(ledger, import));
    proposal.effects += accounts;
    return {};
}

Result<void> wordShorterList(ledger::Ledger &ledger, Proposal &proposal)
{
    const Json details = proposal.intent.details();
    const QString title = textAt(details, "title");
    proposal.summary = Message::tr("Take names off the list “%1”", "proposal_list").arg(title);
    CS_LET(earlier, packedNamesOf(ledger, title));
    CS_LET(later, ledger.attachment(textAt(details, "names_sha256")));
    for (const ListedName &dropped : namesDropped(earlier, later))
        proposal.effects << Message::verbatim(dropped.name);
    return {};
}

Result<void> wordMember(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(roster, ledger::currentRoster(ledger));
    const TeamMember wanted = teamMemberFrom(proposal.intent.details());
    proposal.summary =
        Message::tr("Give %1 the role of %2", "proposal_member").arg(wanted.name, wanted.rights());
    if (const TeamMember *now = roster.find(wanted.name))
        proposal.effects << Message::tr("Their role so far: %1", "proposal_role_so_far").arg(now->rights());
    if (roster.isEmpty())
        proposal.effects << Message::tr("%1 would be an admin, and anyone else could only read",
                                        "proposal_first_admin")
                                .arg(proposal.proposedBy);
    return {};
}

Result<void> wordLostKey(ledger::Ledger & /*ledger*/, Proposal &proposal)
{
    proposal.summary = Message::tr("Retire the key of %1 as lost", "proposal_lost_key")
                           .arg(textAt(proposal.intent.details(), "holder"));
    proposal.effects << Message::tr("The next key under that name would be believed, so ask them first",
                                    "proposal_next_key");
    return {};
}

Result<void> wordRestoration(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(head, ledger.head());
    const qint64 kept = numberAt(proposal.intent.details(), "events");
    proposal.summary =
        Message::tr("Replace the workspace with a backup. To agree, restore the same backup yourself",
                    "proposal_restore");
    proposal.effects << Message::tr("The backup has %1 events, and the workspace %2", "proposal_events")
                            .arg(kept, head.id);
    return {};
}

} // namespace

Proposal worded(ledger::Ledger &ledger, Proposal proposal)
{
    // In the order of Act.
    constexpr std::array wordings{wordPolicyChange, wordException, wordReturn,      wordWithdrawal,
                                  wordImport,       wordImport,    wordShorterList, wordRestoration,
                                  wordBanksReturns, wordMember,    wordLostKey};
    // One that names nothing real must not keep the others from being seen, and can still be refused.
    const auto act = size_t(proposal.intent.act);
    if (const Result<void> done =
            (act < wordings.size() ? wordings.at(act) : wordAmendment)(ledger, proposal);
        !done)
        proposal.summary = Message::verbatim(done.error().message);
    // Every setting is named, since any may be the one that matters.
    if (const qsizetype more = proposal.effects.size() - mostEffectsNamed;
        more > 0 && proposal.intent.act != Act::ChangePolicy) {
        proposal.effects.resize(mostEffectsNamed);
        proposal.effects << Message::tr("And %1 more", "and_more").arg(more);
    }
    return proposal;
}

} // namespace countersign::review
