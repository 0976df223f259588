#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign::checks {
namespace {

/// ISO 13616: with its first four characters moved to the end, the number leaves 1 when divided by 97.
bool ibanChecksOut(const QString &iban)
{
    int remainder = 0;
    for (const QChar c : iban.sliced(4) + iban.first(4))
        remainder =
            (c.isDigit() ? remainder * 10 + c.digitValue() : remainder * 100 + c.unicode() - u'a' + 10) % 97;
    return remainder == 1;
}

/// The nine digits of an ABA routing number, weighted 3, 7, 1, add up to a multiple of ten.
bool routingNumberChecksOut(QStringView digits)
{
    constexpr std::array weights{3, 7, 1};
    int sum = 0;
    for (qsizetype i = 0; i < digits.size(); ++i)
        sum += weights[i % weights.size()] * digits[i].digitValue();
    return sum % 10 == 0;
}

Finding changed(const QString &message, const Indexed &other)
{
    return {FindingKind::AccountChanged, Outcome::Held, message, 95, {other.id()}, {u"account"_s}};
}

} // namespace

std::optional<Finding> accountChanged(const Line &line)
{
    const quint64 account = line.indexed->account;
    const QHash<quint64, Indexed> &known = line.vendor.accounts();
    if (account == 0 || line.indexed.vendor->isPlaceholder != 0 || known.contains(account))
        return std::nullopt;
    if (!known.isEmpty()) {
        const Indexed last = std::ranges::max(known.values(), {}, [](const Indexed &payment) {
            return std::pair(payment->date, payment.id());
        });
        return changed(
            Recorded::tr("%1 has never been paid to this account; the payment of %2 went to another")
                .arg(line.payment.vendor, isoDate(last.date())),
            last);
    }
    for (const Indexed &other : line.vendor.unknownAccounts()) {
        if (other->account != account && line.context.viewpoint.comesBefore(other, line.indexed))
            return changed(
                Recorded::tr("An earlier line pays %1 to another account").arg(line.payment.vendor), other);
    }
    return std::nullopt;
}

std::optional<Finding> invalidAccount(const Line &line)
{
    static const QRegularExpression iban(uR"(^[a-z]{2}[0-9]{2}[a-z0-9]{11,30}$)"_s);
    static const QRegularExpression routed(uR"(^([0-9]{9}) *[/: -] *[0-9A-Za-z-]{4,}$)"_s);
    if (line.indexed->account == 0)
        return std::nullopt;
    const auto invalid = [](const QString &message) {
        return Finding{FindingKind::InvalidAccount, Outcome::Held, message, 80};
    };
    if (const QString key = keys::plain(line.payment.account); key.contains(iban) && !ibanChecksOut(key))
        return invalid(Recorded::tr("The check digits of the IBAN are wrong"));
    if (const auto match = routed.match(line.payment.account);
        match.hasMatch() && !routingNumberChecksOut(match.capturedView(1)))
        return invalid(Recorded::tr("The check digits of the routing number are wrong"));
    return std::nullopt;
}

} // namespace countersign::checks
