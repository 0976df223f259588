#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/checks/NewNames.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfBlock = 100;
constexpr int scoreOfHeldCountry = 85;

/// That of a vendor whose account the line would be the first to use under its own name.
const Block *blockOnHolderOfAccount(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    if (vendors.records().blocks.isEmpty() || !line.hasUntrustedAccount())
        return nullptr;
    for (const AccountFacts *holder : vendors.accounts().holdersOf(line.indexed->account)) {
        if (const Block *block = vendors.blockOn(holder->vendor))
            return block;
    }
    return nullptr;
}

/// Of each vendor that the line may mean, as its payee or as its ultimate creditor.
QList<const MasterVendor *> mastersOf(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    if (vendors.records().master.vendors().empty())
        return {};
    QList<VendorId> ids = vendors.resolver().identify(line.payee()).all();
    if (const Payee creditor{ultimateCreditorOf(line.payment)}; !creditor.name.isEmpty())
        ids += vendors.resolver().identify(creditor.keys()).all();
    QList<const MasterVendor *> masters;
    for (const VendorId id : std::as_const(ids))
        masters += vendors.masterOf(id);
    return masters;
}

Message because(const Message &sentence, const Block *block)
{
    return sentence.arg(block->by.officer, block->by.day, block->by.reason);
}

Message blockingOfVendor(const Block *block)
{
    return because(Message::tr("%2 blocked %1 on %3: %4", "vendor_blocked").arg(textOf(block->vendor)),
                   block);
}

Message causeOfBlock(const Line &line)
{
    const VendorRegister &vendors = line.context.vendors;
    if (const Block *block = vendors.blockOn(line.payment.account))
        return because(Message::tr("%1 blocked this account on %2: %3", "account_blocked"), block);
    if (const Block *block = vendors.blockOn(payeeOf(line.payment)))
        return blockingOfVendor(block);
    const Payee creditor{ultimateCreditorOf(line.payment)};
    if (const Block *block = creditor.name.isEmpty() ? nullptr : vendors.blockOn(creditor))
        return blockingOfVendor(block);
    if (const Block *block = blockOnHolderOfAccount(line))
        return because(
            Message::tr("This is an account of %1, which %2 blocked on %3: %4", "account_of_blocked_vendor")
                .arg(textOf(block->vendor)),
            block);
    for (const MasterVendor *vendor : mastersOf(line)) {
        if (!vendor->now().paymentBlock.isEmpty())
            return Message::tr("The vendor master has a block on %1", "blocked_in_master")
                .arg(textOf(vendor->now().payee()));
    }
    return {};
}

Message causeOfCountry(const Line &line)
{
    const QStringList &held = line.context.policy.heldCountries;
    if (const QString country = line.payment.account.country(); held.contains(country))
        return Message::tr("The account is in %1, a country that the policy holds", "account_in_held_country")
            .arg(country);
    for (const QString &country : line.payment.countries) {
        if (held.contains(country))
            return Message::tr("Its file puts the payee or its bank in %1, a country that the policy holds",
                               "payee_in_held_country")
                .arg(country);
    }
    for (const MasterVendor *vendor : mastersOf(line)) {
        if (held.contains(vendor->now().country))
            return Message::tr("The vendor master puts the vendor in %1, a country that the policy holds",
                               "vendor_in_held_country")
                .arg(vendor->now().country);
    }
    return {};
}

} // namespace

std::optional<Finding> blocked(const Line &line)
{
    const Message cause = causeOfBlock(line);
    return cause.isEmpty() ? std::nullopt
                           : std::optional(Finding{FindingKind::Blocked, Outcome::Held, cause, scoreOfBlock});
}

void lookAlikesOfBlocked(const AllLines &batch, Findings &findings)
{
    const VendorRegister &vendors = batch.context.vendors;
    const VendorRecords &records = vendors.records();
    const auto isBlocked = [](const MasterVendor &vendor) { return !vendor.now().paymentBlock.isEmpty(); };
    if (records.blocks.isEmpty() && std::ranges::none_of(records.master.vendors(), isBlocked))
        return;
    NewNames fresh(batch, [&](const Indexed &line) {
        return std::ranges::count(findings.of(line), FindingKind::Blocked, &Finding::kind) == 0;
    });
    const auto holdThoseLike = [&](const Payee &payee, const std::function<Message(const Indexed &)> &cause) {
        if (fresh.lines.empty())
            return;
        for (const QString &name :
             vendors.knownNamesOf(vendors.resolver().idOf(payee.keys())) + QStringList{payee.name}) {
            for (const int place : fresh.names.alike(name)) {
                for (const Indexed &line : std::exchange(fresh.lines[place], {}))
                    findings.add(line,
                                 Finding{FindingKind::Blocked, Outcome::Held, cause(line), scoreOfBlock});
            }
        }
    };
    for (const Block &block : records.blocks) {
        if (block.account.isEmpty())
            holdThoseLike(block.vendor, [&](const Indexed &) { return blockingOfVendor(&block); });
    }
    for (const MasterVendor &vendor : records.master.vendors()) {
        const auto cause = [&](const Indexed &line) {
            return Message::tr("%1 could be taken for %2, on which the vendor master has a block",
                               "look_alike_of_blocked")
                .arg(line.vendorName(), vendor.now().name);
        };
        if (isBlocked(vendor))
            holdThoseLike(vendor.now().payee(), cause);
    }
}

std::optional<Finding> heldCountry(const Line &line)
{
    const Message cause = causeOfCountry(line);
    return cause.isEmpty()
               ? std::nullopt
               : std::optional(Finding{FindingKind::Country, Outcome::Held, cause, scoreOfHeldCountry});
}

} // namespace countersign::checks
