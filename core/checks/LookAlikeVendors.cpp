#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/checks/NewNames.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfLookAlike = 90;

Finding findingOfLookAlike(const Indexed &line, const QString &known, const AccountFacts &account)
{
    Finding finding{FindingKind::AccountChanged, Outcome::Held,
                    Message::tr("%1 could be taken for %2, which has another account", "look_alike_of")
                        .arg(line.vendorName(), known),
                    scoreOfLookAlike};
    if (account.lastPaid) {
        finding.related = {account.lastPaid->id()};
        finding.differing = {u"vendor"_s, u"account"_s};
    }
    return finding;
}

} // namespace

/// A name that only looks like a known vendor's is a new one, whose account would be no change.
void lookAlikeVendors(const AllLines &batch, Findings &findings)
{
    const VendorRegister &vendors = batch.context.vendors;
    const auto isHeldForItsAccount = [&](const Indexed &line) {
        return std::ranges::any_of(findings.of(line), [](const Finding &one) {
            return one.kind == FindingKind::AccountChanged && one.score >= scoreOfLookAlike;
        });
    };
    NewNames fresh(batch, [&](const Indexed &line) {
        return line->account != 0 && line->amount > 0 && !isHeldForItsAccount(line);
    });
    fresh.forEachLookAlike(
        vendors, [&](std::vector<Indexed> &lines, const QString &name, const AccountFacts &usual) {
            std::erase_if(lines, [&](const Indexed &line) {
                const AccountFacts *same = vendors.accounts().find({usual.vendor}, line->account);
                const AccountFacts *own = vendors.factsOf(line.vendor->payee, line->account);
                if (line.vendor->id == usual.vendor || (same != nullptr && same->isOnRecord()) ||
                    (own != nullptr && own->isConfirmed()))
                    return false;
                findings.add(line, findingOfLookAlike(line, name, usual));
                return true;
            });
        });
}

} // namespace countersign::checks
