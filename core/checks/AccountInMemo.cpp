#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/checks/NewNames.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfAccountInMemo = 80;

} // namespace

/// A line without an account gives the other checks nothing to compare, yet whoever keys it in reads the
/// memo.
void accountsInMemos(const AllLines &batch, Findings &findings)
{
    const VendorRegister &vendors = batch.context.vendors;
    QHash<PaymentId, QList<BankAccount>> named;
    const auto holdIfStrange = [&](const Indexed &line, const QString &name,
                                   const VendorResolver::Identity &vendor) {
        for (const BankAccount &account : named.value(line.id())) {
            if (!vendors.isPaidElsewhereThan(vendor, {account}))
                continue;
            findings.add(line,
                         Finding{FindingKind::VagueMemo, Outcome::Held,
                                 Message::tr("The memo names the account %1, which is not trusted for %2",
                                             "memo_account")
                                     .arg(account.inGroups(), name),
                                 scoreOfAccountInMemo});
            named.remove(line.id());
            return;
        }
    };
    for (const Indexed &line : batch.lines) {
        const Payment &payment = findings.paymentOf(line);
        const QList<BankAccount> accounts = line->account == 0 && line->amount > 0
                                                ? ibansTypedIn(payment.memo) + ibansTypedIn(payment.reference)
                                                : QList<BankAccount>();
        if (accounts.isEmpty())
            continue;
        named.insert(line.id(), accounts);
        holdIfStrange(line, payment.vendor, vendors.resolver().identify(line.vendor->payee));
    }
    NewNames fresh(batch, [&](const Indexed &line) { return named.contains(line.id()); });
    fresh.forEachLookAlike(vendors,
                           [&](std::vector<Indexed> &lines, const QString &name, const AccountFacts &usual) {
                               for (const Indexed &line : lines)
                                   holdIfStrange(line, name, {usual.vendor});
                           });
}

} // namespace countersign::checks
