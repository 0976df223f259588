#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {
namespace {

Finding changed(const Message &message, const Indexed &other)
{
    return {FindingKind::AccountChanged, Outcome::Held, message, 95, {other.id()}, {u"account"_s}};
}

} // namespace

std::optional<Finding> accountChanged(const Line &line)
{
    const quint64 account = line.indexed->account;

    if (account == 0 || line.indexed.vendor->isPlaceholder != 0 || line.vendor.knowsAccount(account))
        return std::nullopt;
    if (const std::optional<Indexed> &last = line.vendor.lastToAnAccount()) {
        return changed(
            Message::tr("%1 has never been paid to this account; the payment of %2 went to another",
                        "account_never_paid")
                .arg(line.payment.vendor, last->date()),
            *last);
    }
    for (const Indexed &other : line.vendor.unknownAccounts()) {
        if (other->account != account && line.context.viewpoint.comesBefore(other, line.indexed))
            return changed(
                Message::tr("An earlier line pays %1 to another account", "account_differs_from_line")
                    .arg(line.payment.vendor),
                other);
    }
    return std::nullopt;
}

std::optional<Finding> invalidAccount(const Line &line)
{
    const BankAccount &account = line.payment.account;
    if (line.indexed->account == 0 || !account.hasWrongCheckDigits())
        return std::nullopt;
    return Finding{
        FindingKind::InvalidAccount, Outcome::Held,
        account.isIban()
            ? Message::tr("The check digits of the IBAN are wrong", "iban_check_digits")
            : Message::tr("The check digits of the routing number are wrong", "routing_check_digits"),
        80};
}

} // namespace countersign::checks
