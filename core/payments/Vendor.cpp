#include "core/payments/Vendor.h"

#include "core/base/Text.h"

namespace countersign {
namespace {

/// Empty for the kinds that no payment can have.
std::optional<FindingKind> kindOnAPayment(RegisterFinding::Kind kind)
{
    constexpr std::array<std::optional<FindingKind>, RegisterFinding::InvalidVatId + 1> kinds{
        FindingKind::Sanctions, FindingKind::StaffAccount,   FindingKind::SharedAccount,
        std::nullopt,           FindingKind::InvalidAccount, std::nullopt};
    return kinds.at(kind);
}

} // namespace

QString nameOf(AccountState state)
{
    constexpr std::array names{"known"_L1, "unconfirmed"_L1, "confirmed"_L1, "blocked"_L1};
    return names.at(size_t(state));
}

QString nameOf(RegisterFinding::Kind kind)
{
    if (const std::optional<FindingKind> same = kindOnAPayment(kind))
        return nameOf(*same);
    return kind == RegisterFinding::DuplicateVendor ? u"duplicate_vendor"_s : u"invalid_vat_id"_s;
}

QString titleOf(RegisterFinding::Kind kind)
{
    if (const std::optional<FindingKind> same = kindOnAPayment(kind))
        return titleOf(*same);
    return kind == RegisterFinding::DuplicateVendor ? Tr::tr("Vendor set up twice")
                                                    : Tr::tr("Invalid VAT id");
}

QString textOf(const Payee &payee)
{
    return payee.number.isEmpty() ? payee.name : u"%1 (%2)"_s.arg(payee.name, payee.number);
}

} // namespace countersign
