#pragma once

#include "core/matching/VendorRegister.h"

namespace countersign::matching {

/// The register as it stands today, vendor by vendor.
class VendorDirectory
{
public:
    VendorDirectory(std::shared_ptr<const VendorRecords> records, KnownPayments payments);

    const VendorRegister &vendors() const { return m_register; }
    VendorId idOf(const Payee &payee) const { return m_register.resolver().idOf(payee.keys()); }

    /// Those with this number or, if none has it, this name.
    QList<VendorId> called(const QString &text) const;

    /// Those, and then the few whose names could be another spelling of this one.
    QList<VendorId> resembling(const QString &text) const;
    /// Those that stand, but for rows of history that only confirm another. By date.
    std::vector<Indexed> paymentsOf(VendorId vendor) const;
    /// Each name and number that it has had, the present one first. None if there is no such vendor.
    QList<Payee> namesOf(VendorId vendor) const;
    /// `textOf` gives an account as it is written.
    Vendor describe(VendorId vendor, const std::function<BankAccount(const AccountFacts &)> &textOf) const;

private:
    std::shared_ptr<const VendorRecords> m_records;
    KnownPayments m_payments;
    VendorRegister m_register;
};

} // namespace countersign::matching
