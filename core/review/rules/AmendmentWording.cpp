#include "core/review/rules/AmendmentWording.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {
namespace {

Message wouldBeKnownWith(const Payee &vendor, const BankAccount &account)
{
    return Message::tr("%1 would be known with the account %2", "proposal_account")
        .arg(textOf(vendor), account.inGroups());
}

Result<void> wordMaster(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(packed, ledger.attachment(textAt(proposal.intent.details(), "sha256")));
    CS_LET(directory, ledger::loadDirectory(ledger));
    const matching::VendorRegister &vendors = directory->vendors();
    const VendorMaster &master = vendors.records().master;
    const QList<MasterEntry> entries = unpackEntries(packed);
    const bool isFirst = master.imports().isEmpty();
    proposal.summary =
        (isFirst ? Message::tr("Trust a first vendor master, with %1 vendors", "proposal_master")
                 : Message::tr("Import a vendor master that changes %1 vendors", "proposal_later_master"))
            .arg(entries.size());
    // An account that differs from what the vendor has been paid to matters most.
    QList<Message> lesser;
    for (const MasterEntry &entry : entries) {
        const PayeeKeys keys = entry.payee().keys();
        const MasterVendor *before = master.find(keys);
        if (before != nullptr && !before->now().paymentBlock.isEmpty() && entry.paymentBlock.isEmpty())
            proposal.effects << Message::tr("%1 would no longer be blocked", "proposal_unblocked")
                                    .arg(textOf(entry.payee()));
        if (before != nullptr && before->now().country != entry.country)
            proposal.effects << Message::tr("%1 would no longer be in %2", "proposal_country")
                                    .arg(textOf(entry.payee()), before->now().country);
        for (const BankAccount &account : isFirst ? entry.accounts : QList<BankAccount>()) {
            const bool hasOthers = !vendors.accounts().accountsOf(vendors.resolver().idOf(keys)).isEmpty();
            if (!vendors.trusts(keys, matching::keyOfAccount(account)))
                (hasOthers ? proposal.effects : lesser) << wouldBeKnownWith(entry.payee(), account);
        }
    }
    proposal.effects += lesser;
    return {};
}

Result<void> wordMerger(ledger::Ledger &ledger, Proposal &proposal)
{
    const Json details = proposal.intent.details();
    CS_LET(directory, ledger::loadDirectory(ledger));
    const std::array payees{ledger::payeeFrom(member(details, "vendor")),
                            ledger::payeeFrom(member(details, "into"))};
    CS_LET(both, ledger::describeVendors(ledger, *directory,
                                         {directory->idOf(payees[0]), directory->idOf(payees[1])}));
    proposal.summary =
        Message::tr("Merge %1 into %2", "proposal_merger").arg(textOf(payees[0]), textOf(payees[1]));
    for (const size_t side : {0U, 1U}) {
        for (const VendorAccount &one : both[qsizetype(side)].accounts) {
            if (one.state == AccountState::Known || one.state == AccountState::Confirmed)
                proposal.effects << wouldBeKnownWith(payees[1 - side], one.account);
        }
    }
    return {};
}

Result<void> wordUnblocking(ledger::Ledger &ledger, Proposal &proposal)
{
    CS_LET(records, ledger::loadVendorRecords(ledger));
    const Json details = proposal.intent.details();
    proposal.summary = Message::tr("Lift a block", "proposal_unblock");
    for (const Json &id : member(details, "blocks")) {
        for (const Block &block : records->blocks) {
            if (id == block.by.event)
                proposal.effects << Message::tr("%2 blocked %1 on %3: %4", "vendor_blocked")
                                        .arg(block.account.isEmpty() ? textOf(block.vendor)
                                                                     : block.account.inGroups(),
                                             block.by.officer, block.by.day, block.by.reason);
        }
    }
    return {};
}

Result<void> wordCallBack(ledger::Ledger &ledger, Proposal &proposal)
{
    const Json details = proposal.intent.details();
    const Payee vendor = ledger::payeeFrom(member(details, "vendor"));
    CS_LET(attached, attachmentOf(ledger, proposal));
    const Json call = Json::parse(attached.toStdString(), nullptr, false);
    proposal.summary =
        Message::tr("Confirm an account of %1 by call-back", "proposal_call_back").arg(textOf(vendor));
    proposal.effects << wouldBeKnownWith(vendor, BankAccount(textAt(details, "account")))
                     << Message::tr("They rang %1, and spoke to %2", "proposal_rang")
                            .arg(textAt(call, "phone"), textAt(call, "spoke_to"));
    CS_LET(directory, ledger::loadDirectory(ledger));
    for (const MasterVendor *listed : directory->vendors().masterOf(directory->idOf(vendor))) {
        const auto first = std::ranges::find_if(listed->editions, [&](const MasterVendor::Edition &one) {
            return isSamePhone(one.entry.phone, textAt(call, "phone"));
        });
        if (first == listed->editions.end() || first->import == 0)
            continue;
        const MasterImport &import = directory->vendors().records().master.imports()[first->import];
        proposal.effects << Message::tr("That number is not from the first master: %1 imported it on %2",
                                        "proposal_later_phone")
                                .arg(import.importedBy, import.day);
    }
    if (const QString source = textAt(call, "phone_source"); !source.isEmpty())
        proposal.effects << Message::tr("That number came from: %1", "proposal_phone_source").arg(source);
    return {};
}

Result<void> wordClearing(ledger::Ledger &ledger, Proposal &proposal)
{
    const Json details = proposal.intent.details();
    CS_LET(screen, loadScreen(ledger));
    proposal.summary = Message::tr("Remember a sanctions match as false", "proposal_clear");
    for (const Json &cleared : member(details, "hits")) {
        for (const checks::SanctionsScreen::Hit &hit :
             screen.hitsOf(ledger::payeeFrom(member(cleared, "party")))) {
            if (hit.clearing.entry == textAt(cleared, "entry"))
                proposal.effects << hit.finding.message;
        }
    }
    return {};
}

Result<void> wordRemoval(ledger::Ledger &ledger, Proposal &proposal)
{
    const QString title = textAt(proposal.intent.details(), "title");
    CS_LET(packed, packedNamesOf(ledger, title));
    proposal.summary = Message::tr("Remove the list “%1”", "proposal_remove_list").arg(title);
    for (const ListedName &listed : unpackNames(packed))
        proposal.effects << Message::verbatim(listed.name);
    return {};
}

} // namespace

Result<void> wordAmendment(ledger::Ledger &ledger, Proposal &proposal)
{
    // In the order of Act.
    constexpr std::array wordings{wordMaster,   wordMerger,   wordUnblocking,
                                  wordCallBack, wordClearing, wordRemoval};
    return wordings.at(size_t(proposal.intent.act) - size_t(Act::TrustMaster))(ledger, proposal);
}

Result<QByteArray> attachmentOf(ledger::Ledger &ledger, const Proposal &proposal)
{
    CS_LET(event, ledger.eventWithId(proposal.id));
    return ledger.attachment(event.value_or(Event()).attachment);
}

} // namespace countersign::review
