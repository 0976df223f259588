#include "core/checks/RegisterScan.h"

#include "core/base/Text.h"
#include "core/matching/SimilarNames.h"
#include "core/payments/Keys.h"
#include "core/payments/VatId.h"

#include <QtConcurrent>

namespace countersign::checks {
namespace {

using RegisterFindings = QList<RegisterFinding>;
using VendorGroup = QList<const Vendor *>;

template <typename Find>
RegisterFindings ofEachVendor(const QList<Vendor> &vendors, Find find)
{
    RegisterFindings all;
    for (const RegisterFindings &ofOne : QtConcurrent::blockingMapped<QList<RegisterFindings>>(vendors, find))
        all += ofOne;
    return all;
}

/// A blocked account has been dealt with.
QList<BankAccount> accountsInUse(const Vendor &vendor)
{
    QList<BankAccount> accounts;
    for (const VendorAccount &one : vendor.accounts) {
        if (one.state != AccountState::Blocked && one.isInUse)
            accounts << one.account;
    }
    return accounts;
}

QString vatIdOf(const Vendor &vendor)
{
    return normalVatId(vendor.contact.vatId, vendor.contact.country);
}

RegisterFindings faultsOfVendor(const Vendor &vendor, const StaffAccounts &staff)
{
    RegisterFindings found;
    for (const BankAccount &account : accountsInUse(vendor)) {
        if (const Message fault = account.fault(); !fault.isEmpty())
            found.append({RegisterFinding::InvalidAccount,
                          {vendor.payee},
                          Message::tr("%1: %2", "about").arg(account.inGroups(), fault)});
        if (staff.isUsedBy(vendor.payee.name, account))
            found.append({RegisterFinding::StaffAccount,
                          {vendor.payee},
                          Message::tr("%1 is paid to the account of an employee", "staff_account")
                              .arg(vendor.payee.name)});
    }
    if (!isPossibleVatId(vatIdOf(vendor)))
        found.append(
            {RegisterFinding::InvalidVatId,
             {vendor.payee},
             Message::tr("The VAT id %1 does not have its country's layout or check digits", "invalid_vat_id")
                 .arg(vendor.contact.vatId)});
    return found;
}

/// Calls `visit` for each key that several vendors have, in the vendors' order.
template <typename KeysOf, typename Visitor>
void forSharedKeys(const QList<Vendor> &vendors, KeysOf keysOf, Visitor visit)
{
    QHash<QString, VendorGroup> groups;
    QStringList shared;
    for (const Vendor &vendor : vendors) {
        for (const QString &key : vendor.mayBeAnother ? QStringList() : keysOf(vendor)) {
            if (!key.isEmpty() && (groups[key] << &vendor).size() == 2)
                shared << key;
        }
    }
    for (const QString &key : std::as_const(shared))
        visit(key, groups.value(key));
}

RegisterFindings linksAmong(const QList<Vendor> &vendors)
{
    RegisterFindings found;
    QSet<VendorGroup> duplicates;
    const auto add = [&](RegisterFinding::Kind kind, const VendorGroup &group, const Message &message) {
        if (kind == RegisterFinding::DuplicateVendor && duplicates.contains(group))
            return;
        if (kind == RegisterFinding::DuplicateVendor)
            duplicates << group;
        RegisterFinding &finding = found.emplace_back(RegisterFinding{kind, {}, message});
        std::ranges::transform(group, std::back_inserter(finding.vendors), &Vendor::payee);
    };
    forSharedKeys(
        vendors, [](const Vendor &vendor) { return QStringList{vatIdOf(vendor)}; },
        [&](const QString &id, const VendorGroup &group) {
            add(RegisterFinding::DuplicateVendor, group,
                Message::tr("They have the same VAT id, %1", "same_vat_id").arg(id));
        });
    const auto accountKeys = [](const Vendor &vendor) {
        QStringList keys;
        std::ranges::transform(accountsInUse(vendor), std::back_inserter(keys), &BankAccount::key);
        return keys;
    };
    forSharedKeys(vendors, accountKeys, [&](const QString &key, const VendorGroup &group) {
        const QString account = std::ranges::find(group.first()->accounts, key, [](const VendorAccount &one) {
                                    return one.account.key();
                                })->account.inGroups();
        if (std::ranges::all_of(group.sliced(1), [&](const Vendor *other) {
                return matching::areSimilarNames(group.first()->payee.name, other->payee.name);
            }))
            add(RegisterFinding::DuplicateVendor, group,
                Message::tr("They have similar names and the same account, %1", "same_name_and_account")
                    .arg(account));
        else
            add(RegisterFinding::SharedAccount, group,
                Message::tr("They have the same account, %1", "same_account").arg(account));
    });
    forSharedKeys(
        vendors, [](const Vendor &vendor) { return QStringList{keys::vendorFamily(vendor.payee.name)}; },
        [&](const QString &, const VendorGroup &group) {
            // Two VAT ids are two firms.
            QSet<QString> ids;
            for (const Vendor *vendor : group)
                ids << vatIdOf(*vendor);
            if (ids.size() < group.size() || ids.contains(QString()))
                add(RegisterFinding::DuplicateVendor, group,
                    Message::tr("They have the same name", "same_name"));
        });
    return found;
}

} // namespace

QList<RegisterFinding> screenVendors(const QList<Vendor> &vendors, const SanctionsScreen &screen)
{
    return ofEachVendor(screen.isEmpty() ? QList<Vendor>() : vendors, [&](const Vendor &vendor) {
        for (const QString &name : vendor.names) {
            if (const QList<SanctionsScreen::Hit> hits = screen.hitsOf(Payee{name, vendor.payee.number});
                !hits.isEmpty())
                return RegisterFindings{
                    {RegisterFinding::Sanctions, {vendor.payee}, hits.first().finding.message}};
        }
        return RegisterFindings();
    });
}

QList<RegisterFinding> scanRegister(const QList<Vendor> &vendors, const StaffAccounts &staff,
                                    const SanctionsScreen &screen)
{
    RegisterFindings found =
        screenVendors(vendors, screen) + linksAmong(vendors) +
        ofEachVendor(vendors, [&](const Vendor &vendor) { return faultsOfVendor(vendor, staff); });
    std::ranges::stable_sort(found, {}, &RegisterFinding::kind);
    return found;
}

} // namespace countersign::checks
