#include "core/matching/TransferSigns.h"

#include "core/base/Text.h"
#include "core/matching/SimilarNames.h"
#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::matching {

namespace {

/// Shorter endings of accounts, and shorter starts of names, are shared by chance.
constexpr qsizetype fewestTellingDigits = 5;
constexpr qsizetype fewestTellingLetters = 10;

Sign compareWithMasked(const QString &masked, const QString &whole)
{
    static const QRegularExpression parts(uR"(^(\w*?)[*xX•]{3,}(\w*)$)"_s);
    const QRegularExpressionMatch shown = parts.match(QString(masked).remove(u' '));
    if (!shown.hasMatch())
        return Sign::Same;
    return whole.startsWith(keys::plain(shown.captured(1))) && whole.endsWith(keys::plain(shown.captured(2)))
               ? Sign::Unknown
               : Sign::Differs;
}

/// One bank has a BIC and a clearing code, and an IBAN holds the number after the code.
bool mayBeWrittenOtherwise(const BankAccount &one, const BankAccount &other)
{
    const auto bankOf = [](const BankAccount &of) { return keys::plain(of.text().section(u'/', 0, -2)); };
    const auto isBic = [](const QString &bank) { return !bank.isEmpty() && bank.front().isLetter(); };
    const QString bank = bankOf(other);
    if (other.isIban() || other.bareNumber().size() < fewestTellingDigits)
        return false;
    if (one.isIban())
        return one.key().contains(other.bareNumber()) && (isBic(bank) || one.key().contains(bank));
    return one.bareNumber() == other.bareNumber() && isBic(bank) != isBic(bankOf(one));
}

} // namespace

Sign compareAccounts(const BankAccount &one, const BankAccount &other)
{
    if (one.key().isEmpty() || other.key().isEmpty())
        return Sign::Unknown;
    if (one == other || one.mayBe(other))
        return Sign::Same;
    for (const Sign masked :
         {compareWithMasked(one.text(), other.key()), compareWithMasked(other.text(), one.key())}) {
        if (masked != Sign::Same)
            return masked;
    }
    return mayBeWrittenOtherwise(one, other) || mayBeWrittenOtherwise(other, one) ? Sign::Unknown
                                                                                  : Sign::Differs;
}

Sign compareNames(const QString &shown, const QString &name)
{
    if (shown.isEmpty())
        return Sign::Unknown;
    if (shown == name || areSimilarNames(shown, name))
        return Sign::Same;
    const QString start = keys::plain(shown);
    const QString whole = keys::nameWords(name).join(QString());
    const bool isCut = start.size() >= fewestTellingLetters && keys::plain(name).startsWith(start);
    return isCut || (whole.size() >= fewestTellingLetters && start.contains(whole)) ? Sign::Same
                                                                                    : Sign::Differs;
}

quint64 keyOfTransferId(const QString &id)
{
    const bool hasNumber = std::ranges::any_of(id, [](QChar c) { return c.isDigit() && c != u'0'; });
    return hasNumber ? keys::hash(keys::looseReference(id)) : 0;
}

QList<quint64> keysOfInvoices(const Payment &payment)
{
    QList<quint64> numbers;
    for (const Item &item : itemsOf(payment))
        numbers << keyOfTransferId(item.reference);
    numbers.removeAll(0);
    return numbers;
}

QList<quint64> keysOfNumbers(const Payment &payment)
{
    QList<quint64> numbers = keysOfInvoices(payment);
    for (const QuotedNumber &quoted : invoiceNumbersIn(payment.memo))
        numbers << keyOfTransferId(quoted.number);
    numbers << keyOfTransferId(payment.transferId);
    numbers.removeAll(0);
    return numbers;
}

} // namespace countersign::matching
