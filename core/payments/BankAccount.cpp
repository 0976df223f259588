#include "core/payments/BankAccount.h"

#include "core/base/Text.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

#include <array>

namespace countersign {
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

} // namespace

BankAccount BankAccount::at(const QString &bank, const QString &number)
{
    return BankAccount(bank.isEmpty() || number.isEmpty() ? number : bank + u'/' + number);
}

QString BankAccount::key() const
{
    return !isEmpty() && keys::isRealReference(m_written) ? keys::plain(m_written) : QString();
}

bool BankAccount::isIban() const
{
    static const QRegularExpression iban(uR"(^[a-z]{2}[0-9]{2}[a-z0-9]{11,30}$)"_s);
    return key().contains(iban);
}

bool BankAccount::hasWrongCheckDigits() const
{
    static const QRegularExpression routed(uR"(^([0-9]{9}) *[/: -] *[0-9A-Za-z-]{4,}$)"_s);
    if (isIban())
        return !ibanChecksOut(key());
    const QRegularExpressionMatch match = routed.match(m_written);
    return match.hasMatch() && !routingNumberChecksOut(match.capturedView(1));
}

} // namespace countersign
