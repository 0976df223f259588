#include "core/matching/AccountBook.h"

#include "core/payments/Keys.h"

namespace countersign::matching {
namespace {

/// What was paid there before the master dropped it says nothing of today.
bool outlastsDropping(const Indexed &payment, const MasterImport *dropped)
{
    return dropped == nullptr || (payment.id() >= dropped->nextPayment && payment->isEcho == 0 &&
                                  (payment.batch() != 0 || payment.date() > dropped->day));
}

bool comesFirstAmongAccounts(const AccountFacts *one, const AccountFacts *other)
{
    const auto order = [](const AccountFacts *of) {
        return std::tuple(of->isTrusted(), of->isOnRecord(), of->lastPaid ? (*of->lastPaid)->date : 0,
                          of->firstLive.has_value());
    };
    return order(one) > order(other);
}

} // namespace

quint64 keyOfAccount(const BankAccount &account)
{
    return keys::hash(account.key());
}

AccountBook::AccountBook(const VendorRecords &records, const VendorResolver &resolver,
                         std::span<const VendorSlice> payments, const Viewpoint &viewpoint)
{
    for (const MasterVendor &vendor : records.master.vendors())
        learn(vendor, records.master, resolver);
    for (const VendorSlice &slice : payments) {
        slice.forEach([&](const Indexed &payment) {
            if (payment->account != 0)
                learn(payment, viewpoint);
        });
    }
    for (const CallBack &callBack : records.callBacks) {
        const PayeeKeys payee = callBack.vendor.keys();
        AccountFacts &facts =
            factsOf(resolver.idOf(payee), resolver.familyOf(payee), keyOfAccount(callBack.account));
        facts.callBack = &callBack;
        if (facts.written.isEmpty())
            std::tie(facts.written, facts.payee) = std::tie(callBack.account, callBack.vendor);
    }
    for (auto *lists : {&m_byVendor, &m_byKey}) {
        for (Accounts &accounts : *lists) {
            if (accounts.size() > 1)
                std::ranges::stable_sort(accounts, comesFirstAmongAccounts);
        }
    }
}

AccountFacts &AccountBook::factsOf(VendorId vendor, VendorId family, quint64 key)
{
    AccountFacts *&facts = m_places[{vendor, key}];
    if (facts == nullptr) {
        facts = &m_facts.emplace_back(AccountFacts{vendor, key});
        m_byKey[key] << facts;
        if ((m_byVendor[vendor] << facts).size() == 1)
            m_byFamily[family] << vendor;
    }
    return *facts;
}

void AccountBook::learn(const MasterVendor &vendor, const VendorMaster &master,
                        const VendorResolver &resolver)
{
    QSet<AccountFacts *> before;
    const MasterEntry *earlier = nullptr;
    for (const auto &[place, entry, payee] : vendor.editions) {
        const MasterImport *import = &master.imports()[place];
        QSet<AccountFacts *> now;
        for (const BankAccount &account : entry.accounts) {
            AccountFacts &facts =
                factsOf(resolver.idOf(payee), resolver.familyOf(payee), keyOfAccount(account));
            now << &facts;
            if (facts.listed == nullptr) {
                facts.written = account;
                facts.payee = entry.payee();
                facts.listed = import;
                facts.isKnown = place == 0;
                facts.cameWithNewPhone = earlier != nullptr && earlier->phone != entry.phone &&
                                         !isSamePhone(earlier->phone, entry.phone);
            } else if (!facts.isInMaster()) {
                facts.relisted = import;
            }
        }
        for (AccountFacts *facts : before.subtract(now)) {
            facts->dropped = import;
            facts->relisted = nullptr;
            facts->isKnown = false;
        }
        before = now;
        earlier = &entry;
    }
}

void AccountBook::learn(const Indexed &payment, const Viewpoint &viewpoint)
{
    AccountFacts &facts = factsOf(payment.vendor->id, payment.vendor->family, payment->account);
    const auto keepFirst = [&](std::optional<Indexed> &first) {
        if (!first || payment.id() < first->id())
            first = payment;
    };
    if (facts.payee.name.isEmpty())
        facts.payee = payment.block->payeeOf(*payment.vendor);
    keepFirst(facts.firstSeen);
    if (payment.isLive())
        keepFirst(facts.firstLive);
    facts.isPaidInDoubt |= viewpoint.isPaidInDoubt(payment);
    if (payment->amount <= 0 || !viewpoint.teachesAccount(payment))
        return;
    facts.timesPaid += payment.isTrusted() && payment->isEcho == 0 ? 1 : 0;
    facts.isKnown |= outlastsDropping(payment, facts.dropped);
    facts.hasApprovedLine |= payment.batch() != 0 && *payment.standing == Standing::Settled;
    const auto order = [](const Indexed &of) { return std::pair(of->date, of.id()); };
    if (!facts.lastPaid || order(payment) > order(*facts.lastPaid))
        facts.lastPaid = payment;
}

const AccountFacts *AccountBook::find(const VendorResolver::Identity &identity, quint64 account) const
{
    const AccountFacts *best = m_places.value({identity.id, account});
    for (const VendorId namesake : identity.namesakes) {
        const AccountFacts *facts = m_places.value({namesake, account});
        if (facts != nullptr && (best == nullptr || comesFirstAmongAccounts(facts, best)))
            best = facts;
    }
    return best;
}

bool AccountBook::isPaid(quint64 account) const
{
    const Accounts holders = holdersOf(account);
    return std::ranges::any_of(holders, [](const AccountFacts *one) { return one->lastPaid.has_value(); });
}

bool AccountBook::hasApprovedLine(quint64 account) const
{
    const Accounts holders = holdersOf(account);
    return std::ranges::any_of(holders, &AccountFacts::hasApprovedLine);
}

bool AccountBook::isPaidInDoubt(quint64 account) const
{
    const Accounts holders = holdersOf(account);
    return std::ranges::any_of(holders, [](const AccountFacts *one) { return one->isPaidInDoubt; });
}

} // namespace countersign::matching
