#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/payments/Keys.h"
#include "core/payments/Vendor.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfChangedAccount = 95;
constexpr int scoreOfMissingCallBack = 50;
/// The best come first, so a few tell as much as all.
constexpr qsizetype mostRivalsTried = 8;

/// A family also has vendors that only a wrong line has linked.
bool mayBeOnePayee(const Payee &one, const Payee &other)
{
    const std::array names{keys::plain(one.name), keys::plain(other.name)};
    return names[0].startsWith(names[1]) || names[1].startsWith(names[0]) ||
           one.keys().name == other.keys().name ||
           (!one.number.isEmpty() && one.keys().number == other.keys().number);
}

/// The account that the payment would be expected to go to instead. Null if there is none.
const AccountFacts *rivalOf(const Line &line, const VendorResolver::Identity &vendor, bool isTrusted)
{
    const AccountBook &book = line.context.vendors.accounts();
    QList<VendorId> vendors = isTrusted ? QList<VendorId>() : vendor.all();
    // Its name, or its number, may be another vendor's.
    for (const VendorId relative :
         vendor.isEstablished ? QList<VendorId>()
                              : book.vendorsOf(line.indexed.vendor->family).mid(0, mostRivalsTried)) {
        const AccountFacts *same = book.find({relative}, line.indexed->account);
        if (!vendor.all().contains(relative) && (same == nullptr || !same->isTrusted()) &&
            mayBeOnePayee(book.accountsOf(relative).first()->payee, payeeOf(line.payment)))
            vendors << relative;
    }
    const auto isRival = [&](const AccountFacts *other) {
        return other->key != line.indexed->account &&
               (other->isOnRecord() || (!isTrusted && other->firstLive &&
                                        line.context.viewpoint.comesBefore(*other->firstLive, line.indexed)));
    };
    for (const VendorId one : std::as_const(vendors)) {
        const AccountBook::Accounts accounts = book.accountsOf(one);
        const auto tried = std::span(accounts).first(size_t(std::min(accounts.size(), mostRivalsTried)));
        if (const auto rival = std::ranges::find_if(tried, isRival); rival != tried.end())
            return *rival;
    }
    return nullptr;
}

Message leadOfChange(const Line &line, const VendorResolver::Identity &vendor, const AccountFacts &account,
                     const AccountFacts *rival)
{
    const QString &name = line.payment.vendor;
    if (rival != nullptr && rival->isOnRecord() && !vendor.all().contains(rival->vendor))
        return Message::tr("%1 could be taken for %2, which has another account", "look_alike_of")
            .arg(textOf(payeeOf(line.payment)), textOf(rival->payee));
    if (account.dropped != nullptr)
        return Message::tr("This account of %1 is no longer trusted", "account_no_longer_trusted").arg(name);
    if (rival == nullptr)
        return Message::tr("This account of %1 needs a call-back", "account_needs_call_back").arg(name);
    if (rival->lastPaid && line.context.vendors.accounts().isPaidInDoubt(account.key))
        return Message::tr("Money has gone to this account, but that payment is in doubt; "
                           "%1 was paid to another on %2",
                           "account_paid_in_doubt")
            .arg(name, rival->lastPaid->date());
    if (rival->lastPaid)
        return Message::tr("%1 has never been paid to this account; the payment of %2 went to another",
                           "account_never_paid")
            .arg(name, rival->lastPaid->date());
    return (rival->isOnRecord()
                ? Message::tr("%1 has had another account on record", "account_not_on_record")
                : Message::tr("An earlier line pays %1 to another account", "account_differs_from_line"))
        .arg(name);
}

Message countryOfChange(const Line &line, const AccountFacts *rival)
{
    const QString country = line.payment.account.country();
    const QString before = rival != nullptr ? rival->written.country() : QString();
    if (country.isEmpty())
        return {};
    if (before.isEmpty() || before == country)
        return Message::tr("it is in %1", "account_is_in").arg(country);
    return Message::tr("it is in %1, and the other in %2", "account_moved").arg(country, before);
}

} // namespace

std::optional<Finding> accountChanged(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    const VendorResolver::Identity vendor = vendors.resolver().identify(line.payee());
    const AccountFacts *account = vendors.accounts().find(vendor, line.indexed->account);
    if (account == nullptr)
        return std::nullopt;
    const bool isTrusted = account->isTrusted();
    const AccountFacts *rival = line.payee().isPlaceholder != 0 ? nullptr : rivalOf(line, vendor, isTrusted);
    const bool isChange = rival != nullptr || (!isTrusted && account->dropped != nullptr);
    if (!isChange && (isTrusted || !line.context.policy.requiresCallBack))
        return std::nullopt;

    QList<Message> story = QList{leadOfChange(line, vendor, *account, rival)} + vendors.storyOf(*account);
    if (const Message country = countryOfChange(line, rival); !country.isEmpty())
        story << country;
    Finding finding{FindingKind::AccountChanged, Outcome::Held, Message::list(story),
                    isChange ? scoreOfChangedAccount : scoreOfMissingCallBack};
    if (rival != nullptr && (rival->lastPaid || rival->firstLive)) {
        finding.related = {(rival->lastPaid ? rival->lastPaid : rival->firstLive)->id()};
        finding.differing = {u"account"_s};
    }
    return finding;
}

} // namespace countersign::checks
