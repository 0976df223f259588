#include "core/matching/VendorRegister.h"

#include "core/base/Text.h"

namespace countersign::matching {
namespace {

VendorResolver resolving(KnownPayments &payments, VendorResolver resolver)
{
    payments.resolveVendors(resolver);
    return resolver;
}

Message originOf(const AccountFacts &account)
{
    const MasterImport *listed = account.listed;
    if (listed != nullptr && (!account.firstSeen || listed->nextPayment <= account.firstSeen->id()))
        return Message::tr("it first appeared on %1 in the vendor master %2, which %3 imported",
                           "account_from_master")
            .arg(listed->day, listed->fileName, listed->importedBy);
    if (!account.firstSeen)
        return {};
    const Indexed &first = *account.firstSeen;
    if (first.batch() == 0)
        return Message::tr("it first appeared in imported history, in a payment of %1",
                           "account_from_history")
            .arg(first.date());
    return Message::tr("it first appeared in batch %1, in a payment of %2", "account_from_batch")
        .arg(first.batch(), first.date());
}

Message fateInMasterOf(const AccountFacts &account, const AccountBook::Accounts &ofVendor)
{
    if (account.dropped == nullptr)
        return {};
    if (account.relisted != nullptr)
        return Message::tr("the master dropped it on %1, and was changed back on %2", "account_relisted")
            .arg(account.dropped->day, account.relisted->day);
    if (std::ranges::count(ofVendor, account.dropped, &AccountFacts::relisted) == 0)
        return Message::tr("the master dropped it on %1", "account_dropped").arg(account.dropped->day);
    return (account.lastPaid ? Message::tr("it was paid, and the master was changed back on %1",
                                           "account_paid_and_changed_back")
                             : Message::tr("the master was changed back on %1", "account_changed_back"))
        .arg(account.dropped->day);
}

} // namespace

VendorRegister::VendorRegister(const VendorRecords &records, KnownPayments &payments,
                               const Viewpoint &viewpoint)
    : m_records(records),
      m_payments(payments.slices()),
      m_resolver(resolving(payments, VendorResolver(records, m_payments, viewpoint))),
      m_accounts(records, m_resolver, m_payments, viewpoint),
      m_viewpoint(viewpoint)
{
    for (const VendorSlice &slice : m_payments)
        m_slices[slice.vendor->id] << &slice;
    for (const MasterVendor &vendor : records.master.vendors()) {
        // Calling it "Sundry" does not take a vendor out of the register.
        const auto named =
            std::ranges::find(vendor.editions.rbegin(), vendor.editions.rend(), 0U,
                              [](const MasterVendor::Edition &one) { return one.keys.isPlaceholder; });
        if (named != vendor.editions.rend())
            m_masters[m_resolver.idOf(named->keys)] << &vendor;
    }
    for (const Block &block : records.blocks) {
        if (!block.account.isEmpty()) {
            m_blockedAccounts.insert(block.account.bareNumber(), &block);
            continue;
        }
        const PayeeKeys payee = block.vendor.keys();
        m_blockedVendors.insert(m_resolver.idOf(payee), &block);
        if (payee.number != 0)
            m_blockedVendors.insert(payee.number, &block);
    }
}

QList<VendorId> VendorRegister::all() const
{
    QList<VendorId> ids = m_masters.keys();
    for (const auto &[id, slices] : m_slices.asKeyValueRange()) {
        if (slices.first()->vendor->payee.isPlaceholder == 0 && masterOf(id).isEmpty())
            ids << id;
    }
    return ids;
}

QStringList VendorRegister::knownNamesOf(VendorId vendor) const
{
    QStringList names;
    for (const MasterVendor *listed : masterOf(vendor)) {
        for (const MasterVendor::Edition &edition : listed->editions) {
            if (edition.keys.isPlaceholder == 0)
                names << edition.entry.name;
        }
    }
    QSet<quint64> seen;
    for (const VendorSlice *slice : m_slices.value(vendor)) {
        const PayeeKeys &payee = slice->vendor->payee;
        const auto isKnown = [&](const IndexEntry &entry) {
            return m_viewpoint.teachesAccount(slice->at(entry));
        };
        if (payee.isPlaceholder == 0 && !seen.contains(payee.name) &&
            std::ranges::any_of(slice->block->entriesOf(*slice->vendor), isKnown)) {
            seen << payee.name;
            names << slice->block->nameOf(*slice->vendor);
        }
    }
    names.removeDuplicates();
    return names;
}

const AccountFacts *VendorRegister::factsOf(const PayeeKeys &payee, quint64 account) const
{
    return m_accounts.find(m_resolver.identify(payee), account);
}

bool VendorRegister::trusts(const PayeeKeys &payee, quint64 account) const
{
    const AccountFacts *facts = factsOf(payee, account);
    return facts != nullptr && facts->isTrusted();
}

bool VendorRegister::isPaidElsewhereThan(const VendorResolver::Identity &vendor,
                                         const QList<BankAccount> &accounts) const
{
    const auto hasAccount = [&](VendorId id) {
        return std::ranges::any_of(m_accounts.accountsOf(id), &AccountFacts::isOnRecord);
    };
    const auto isTrusted = [&](const BankAccount &account) {
        const AccountFacts *facts = m_accounts.find(vendor, keyOfAccount(account));
        return facts != nullptr && facts->isTrusted();
    };
    return std::ranges::any_of(vendor.all(), hasAccount) && std::ranges::none_of(accounts, isTrusted);
}

bool VendorRegister::isPaidInDoubt(VendorId vendor) const
{
    bool isPaid = false;
    for (const VendorSlice *slice : slicesOf(vendor)) {
        if (slice->block->batch() == 0 && !isPaid)
            slice->forEach([&](const Indexed &payment) { isPaid |= m_viewpoint.isPaidInDoubt(payment); });
    }
    return isPaid;
}

const Block *VendorRegister::blockOn(const Payee &named) const
{
    if (m_blockedVendors.isEmpty())
        return nullptr;
    const PayeeKeys payee = named.keys();
    for (const VendorId vendor : m_resolver.identify(payee).all() + QList{payee.number}) {
        if (const Block *block = blockOn(vendor))
            return block;
    }
    return nullptr;
}

const Block *VendorRegister::blockOn(const BankAccount &account) const
{
    for (const Block *block : m_blockedAccounts.isEmpty() ? QList<const Block *>()
                                                          : m_blockedAccounts.values(account.bareNumber())) {
        if (block->account.mayBe(account))
            return block;
    }
    return nullptr;
}

QList<Message> VendorRegister::storyOf(const AccountFacts &account) const
{
    QList<Message> story{originOf(account)};
    if (account.cameWithNewPhone)
        story << Message::tr("the phone number changed with it", "account_with_new_phone");
    story << fateInMasterOf(account, m_accounts.accountsOf(account.vendor));
    if (const CallBack *call = account.callBack)
        story << Message::tr("%1 confirmed it on %2 by a call-back to %3, and spoke to %4",
                             "account_called_back")
                     .arg(call->by.officer, call->by.day, call->phone, call->spokeTo);
    const AccountBook::Accounts holders = m_accounts.holdersOf(account.key);
    const auto other =
        std::ranges::find_if(holders, [&](const AccountFacts *one) { return one->vendor != account.vendor; });
    if (other != holders.end())
        story << Message::tr("%1 uses it too", "account_also_of").arg(textOf((*other)->payee));
    story.removeIf([](const Message &clause) { return clause.isEmpty(); });
    return story;
}

} // namespace countersign::matching
