#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/matching/SimilarNames.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfStaffAccount = 90;
constexpr int scoreOfInvalidAccount = 80;
constexpr int scoreOfSharedAccount = 75;
constexpr int scoreOfDormantVendor = 70;
constexpr qsizetype mostHoldersTried = 8;
/// Longer than a yearly bill's silence, however late it comes.
constexpr int monthsUntilDormant = 15;

} // namespace

/// A factor collects for many, so this asks once for each vendor: until it has been paid there.
std::optional<Finding> sharedAccount(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    const AccountBook::Accounts holders = vendors.accounts().holdersOf(line.indexed->account);
    if (holders.size() < 2 || line.payee().isPlaceholder != 0)
        return std::nullopt;
    const VendorResolver::Identity vendor = vendors.resolver().identify(line.payee());
    if (const AccountFacts *own = vendors.accounts().find(vendor, line.indexed->account);
        own != nullptr && (own->lastPaid || own->isConfirmed()))
        return std::nullopt;
    const auto tried = std::span(holders).first(size_t(std::min(holders.size(), mostHoldersTried)));
    const auto isRespelt = [&](const AccountFacts *other) {
        return areSimilarNames(other->payee.name, line.payment.vendor);
    };
    if (std::ranges::any_of(tried, [&](const AccountFacts *other) {
            return other->lastPaid && !vendor.all().contains(other->vendor) && isRespelt(other);
        }))
        return std::nullopt;
    for (const AccountFacts *other : tried) {
        if (vendor.all().contains(other->vendor) || (!other->isOnRecord() && !other->firstLive) ||
            other->payee.keys().isPlaceholder != 0 || isRespelt(other))
            continue;
        Finding finding{FindingKind::SharedAccount, Outcome::Held,
                        Message::tr("The account is also that of another vendor, %1", "shared_account")
                            .arg(textOf(other->payee)),
                        scoreOfSharedAccount};
        if (other->lastPaid || other->firstLive)
            finding.related = {(other->lastPaid ? other->lastPaid : other->firstLive)->id()};
        return finding;
    }
    return std::nullopt;
}

std::optional<Finding> staffAccount(const Line &line)
{
    if (!line.context.vendors.records().staff.isUsedBy(line.payment.vendor, line.payment.account))
        return std::nullopt;
    return Finding{
        FindingKind::StaffAccount, Outcome::Held,
        Message::tr("%1 is paid to the account of an employee", "staff_account").arg(line.payment.vendor),
        scoreOfStaffAccount};
}

std::optional<Finding> dormantVendor(const Line &line)
{
    if (line.payee().isPlaceholder != 0 || !line.hasUntrustedAccount())
        return std::nullopt;
    const std::optional<Indexed> &last = line.vendor.lastPaidBefore(line.indexed);
    if (!last || last->date().addMonths(monthsUntilDormant) >= line.payment.date)
        return std::nullopt;
    return Finding{FindingKind::DormantVendor,
                   Outcome::Held,
                   Message::tr("%1 was last paid on %2, and comes back with an account that is not known",
                               "dormant_vendor")
                       .arg(line.payment.vendor, last->date()),
                   scoreOfDormantVendor,
                   {last->id()}};
}

std::optional<Finding> invalidAccount(const Line &line)
{
    const Message fault = line.payment.account.fault();
    if (fault.isEmpty())
        return std::nullopt;
    return Finding{FindingKind::InvalidAccount, Outcome::Held, fault, scoreOfInvalidAccount};
}

} // namespace countersign::checks
