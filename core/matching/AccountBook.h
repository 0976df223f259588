#pragma once

#include "core/matching/VendorResolver.h"

#include <deque>

namespace countersign::matching {

/// What is known of one account for one vendor.
struct AccountFacts {
    VendorId vendor = 0;
    quint64 key = 0;
    /// Empty unless a master or a call-back has it. A payment's is in the ledger.
    BankAccount written;
    /// The name under which it was first seen.
    Payee payee;

    /// The first payment that names it, whatever became of that, and the first that is still live.
    std::optional<Indexed> firstSeen;
    std::optional<Indexed> firstLive;
    std::optional<Indexed> lastPaid;
    int timesPaid = 0;
    /// A reviewed line to it was approved, which imported history cannot bring about.
    bool hasApprovedLine = false;
    /// As Viewpoint::isPaidInDoubt(). It only changes how a finding is worded.
    bool isPaidInDoubt = false;

    /// The imports of the master that first had it, that last dropped it, and that have had it again since.
    const MasterImport *listed = nullptr;
    const MasterImport *dropped = nullptr;
    const MasterImport *relisted = nullptr;
    /// The import that listed it changed the phone number too.
    bool cameWithNewPhone = false;
    const CallBack *callBack = nullptr;

    /// Whether a master or a payment vouches for it since it was last dropped.
    bool isKnown = false;

    bool isInMaster() const { return listed != nullptr && (dropped == nullptr || relisted != nullptr); }
    bool isConfirmed() const
    {
        return callBack != nullptr && (dropped == nullptr || dropped->event < callBack->by.event);
    }
    bool isTrusted() const { return isKnown || isConfirmed(); }
    /// More than a line that is not approved names it.
    bool isOnRecord() const { return isTrusted() || listed != nullptr; }
};

/// Every account of every vendor. It points into the records and the payments that it is made from.
class AccountBook
{
public:
    /// The payments' vendors are resolved.
    AccountBook(const VendorRecords &records, const VendorResolver &resolver,
                std::span<const VendorSlice> payments, const Viewpoint &viewpoint);
    Q_DISABLE_COPY_MOVE(AccountBook)
    ~AccountBook() = default;

    using Accounts = QList<const AccountFacts *>;

    /// For any vendor that the identity may mean, a trusted one first. Null if none has it.
    const AccountFacts *find(const VendorResolver::Identity &identity, quint64 account) const;
    /// The trusted ones first, and then the last paid.
    Accounts accountsOf(VendorId vendor) const { return m_byVendor.value(vendor); }
    /// One for each vendor that has it, in the same order.
    Accounts holdersOf(quint64 account) const { return m_byKey.value(account); }
    /// Under any name, since a statement may have its own for the payee.
    bool isPaid(quint64 account) const;
    bool hasApprovedLine(quint64 account) const;
    bool isPaidInDoubt(quint64 account) const;
    /// Those that have accounts.
    QList<VendorId> vendorsOf(VendorId family) const { return m_byFamily.value(family); }

private:
    AccountFacts &factsOf(VendorId vendor, VendorId family, quint64 key);
    void learn(const MasterVendor &vendor, const VendorMaster &master, const VendorResolver &resolver);
    void learn(const Indexed &payment, const Viewpoint &viewpoint);

    std::deque<AccountFacts> m_facts;
    QHash<std::pair<VendorId, quint64>, AccountFacts *> m_places;
    QHash<VendorId, Accounts> m_byVendor;
    QHash<quint64, Accounts> m_byKey;
    QHash<VendorId, QList<VendorId>> m_byFamily;
};

/// As IndexEntry::account.
quint64 keyOfAccount(const BankAccount &account);

} // namespace countersign::matching
