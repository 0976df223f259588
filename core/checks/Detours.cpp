#include "core/checks/AllChecks.h"

#include "core/base/Text.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfDetour = 85;

} // namespace

/// The ERP pays a line that names no account to whatever its master has.
std::optional<Finding> accountChangedInMaster(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    if (line.indexed->account != 0 || line.indexed->amount <= 0 ||
        vendors.records().master.imports().size() < 2)
        return std::nullopt;
    for (const VendorId vendor : vendors.resolver().identify(line.payee()).all()) {
        const AccountBook::Accounts accounts = vendors.accounts().accountsOf(vendor);
        const auto fresh = std::ranges::find_if(
            accounts, [](const AccountFacts *one) { return one->isInMaster() && !one->isTrusted(); });
        if (fresh == accounts.end() || std::ranges::count_if(accounts, &AccountFacts::isOnRecord) < 2)
            continue;
        const Message lead = Message::tr("The line names no account, and the vendor master has changed that "
                                         "of %1 to %2, which needs a call-back",
                                         "account_changed_in_master")
                                 .arg(line.payment.vendor, (*fresh)->written.inGroups());
        return Finding{FindingKind::AccountChanged, Outcome::Held,
                       Message::list(QList{lead} + vendors.storyOf(**fresh)), scoreOfDetour};
    }
    return std::nullopt;
}

/// A forged letter may ask to pay a factor instead. The vendor is then only the ultimate creditor.
std::optional<Finding> paidThroughStranger(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    const Payee creditor{ultimateCreditorOf(line.payment)};
    if (creditor.name.isEmpty() || !line.hasUntrustedAccount())
        return std::nullopt;
    const VendorResolver::Identity vendor = vendors.resolver().identify(creditor.keys());
    if (vendor.all().contains(line.indexed.vendor->id) ||
        !vendors.isPaidElsewhereThan(vendor, {line.payment.account}))
        return std::nullopt;
    return Finding{FindingKind::AccountChanged, Outcome::Held,
                   Message::tr("%1 is paid on behalf of %2, which has another account", "paid_on_behalf")
                       .arg(line.payment.vendor, creditor.name),
                   scoreOfDetour};
}

} // namespace countersign::checks
