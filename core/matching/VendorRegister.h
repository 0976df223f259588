#pragma once

#include "core/matching/AccountBook.h"

namespace countersign::matching {

/// Who each vendor is and where it is paid, as of some moment.
class VendorRegister
{
public:
    /// Resolves the vendors of `payments`. Both it and the records outlive the register.
    VendorRegister(const VendorRecords &records, KnownPayments &payments, const Viewpoint &viewpoint);

    const VendorRecords &records() const { return m_records; }
    const VendorResolver &resolver() const { return m_resolver; }
    const AccountBook &accounts() const { return m_accounts; }
    std::span<const VendorSlice> payments() const { return m_payments; }

    /// Null for an account that was never seen with this vendor.
    const AccountFacts *factsOf(const PayeeKeys &payee, quint64 account) const;
    bool trusts(const PayeeKeys &payee, quint64 account) const;
    /// Whether the vendor has an account on record, and none of these is trusted for it.
    bool isPaidElsewhereThan(const VendorResolver::Identity &vendor,
                             const QList<BankAccount> &accounts) const;
    /// Whether imported history has a payment to it that is in doubt.
    bool isPaidInDoubt(VendorId vendor) const;
    /// Without names such as "Sundry", which stand for many payees.
    QList<VendorId> all() const;
    /// Those that a master gives it, or under which it has been paid, each once.
    QStringList knownNamesOf(VendorId vendor) const;
    QList<const VendorSlice *> slicesOf(VendorId vendor) const { return m_slices.value(vendor); }
    /// Several after a merger.
    QList<const MasterVendor *> masterOf(VendorId vendor) const { return m_masters.value(vendor); }

    /// Null if there is none.
    const Block *blockOn(const Payee &named) const;
    const Block *blockOn(VendorId vendor) const { return m_blockedVendors.value(vendor); }
    const Block *blockOn(const BankAccount &account) const;

    /// Where the account first appeared, what the master has done with it, and who else has it.
    QList<Message> storyOf(const AccountFacts &account) const;

private:
    const VendorRecords &m_records;
    std::vector<VendorSlice> m_payments;
    VendorResolver m_resolver;
    AccountBook m_accounts;
    Viewpoint m_viewpoint;
    QHash<VendorId, QList<const VendorSlice *>> m_slices;
    QHash<VendorId, QList<const MasterVendor *>> m_masters;
    /// By id, and by number too.
    QHash<VendorId, const Block *> m_blockedVendors;
    /// By bare number.
    QMultiHash<QString, const Block *> m_blockedAccounts;
};

} // namespace countersign::matching
