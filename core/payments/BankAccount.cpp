#include "core/payments/BankAccount.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/payments/Countries.h"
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

/// By country, a letter for each character after the check digits: n for a digit, a for a letter, c for
/// either.
const QHash<QString, QString> &ibanLayouts()
{
    static const auto table = [] {
        const QRegularExpression entry(uR"re(^([A-Z]{2}) .*bban="([^"]+)")re"_s,
                                       QRegularExpression::MultilineOption);
        const QRegularExpression part(uR"((\d+)!([nac]))"_s);
        QHash<QString, QString> layouts;
        for (const QRegularExpressionMatch &country :
             entry.globalMatch(QString::fromUtf8(resource(u"registry/iban.dat"_s)))) {
            for (const QRegularExpressionMatch &run : part.globalMatch(country.captured(2)))
                layouts[country.captured(1)] += run.captured(2).repeated(run.captured(1).toInt());
        }
        return layouts;
    }();
    return table;
}

constexpr qsizetype ibanHeadSize = 4;

Message faultOfLayout(const QString &iban)
{
    static const QRegularExpression start(uR"(^[a-z]{2}[0-9]{2}[a-z0-9]{8,}$)"_s);
    const QString country = iban.left(2).toUpper();
    const QString layout = iban.contains(start) ? ibanLayouts().value(country) : QString();
    if (layout.isEmpty())
        return {};
    if (iban.size() != ibanHeadSize + layout.size())
        return Message::tr("An IBAN of %1 has %2 characters, and this one has %3", "iban_length")
            .arg(country, ibanHeadSize + layout.size(), iban.size());
    for (qsizetype place = 0; place < layout.size(); ++place) {
        if (layout[place] != u'c' && iban[ibanHeadSize + place].isDigit() != (layout[place] == u'n'))
            return Message::tr("Character %1 does not fit the layout of an IBAN of %2", "iban_layout")
                .arg(ibanHeadSize + place + 1, country);
    }
    return {};
}

QString withoutLeadingZeros(QString number)
{
    return number.remove(0, std::ranges::find_if(number, [](QChar c) { return c != u'0'; }) - number.begin());
}

} // namespace

BankAccount BankAccount::at(const QString &bank, const QString &number)
{
    return BankAccount(bank.isEmpty() || number.isEmpty() ? number : bank + u'/' + number);
}

QString BankAccount::key() const
{
    if (isEmpty() || !keys::isRealReference(m_written))
        return {};
    if (m_written.contains(u'@'))
        return m_written.toCaseFolded();
    QString key = keys::plain(m_written);
    constexpr qsizetype shortBicSize = 8;
    // A BIC of a head office is written with "XXX" or without.
    if (QStringView(key).mid(shortBicSize).startsWith(u"xxx") && m_written.contains(u'/'))
        return key.remove(shortBicSize, 3);
    return key.startsWith("iban"_L1) && key.size() > 2 * ibanHeadSize ? key.sliced(ibanHeadSize) : key;
}

QString BankAccount::domesticKey() const
{
    static const QRegularExpression iban(
        uR"(^(?|de\d\d(\d{8})(\d{10})|(?:gb|ie)\d\d[a-z]{4}(\d{6})(\d{8}))$)"_s);
    QString whole = key();
    if (const QRegularExpressionMatch parts = iban.match(whole); parts.hasMatch())
        return parts.captured(1) + u'/' + withoutLeadingZeros(parts.captured(2));
    const QString bare = keys::plain(number());
    if (!m_written.contains(u'/') || !whole.endsWith(bare))
        return withoutLeadingZeros(whole);
    return whole.chopped(bare.size()) + u'/' + withoutLeadingZeros(bare);
}

bool BankAccount::mayBe(const BankAccount &other) const
{
    return domesticKey() == other.domesticKey() || domesticKey() == other.bareNumber() ||
           bareNumber() == other.domesticKey();
}

bool BankAccount::isIban() const
{
    static const QRegularExpression iban(uR"(^[a-z]{2}[0-9]{2}[a-z0-9]{11,30}$)"_s);
    return key().contains(iban);
}

bool BankAccount::hasLayoutOfIban() const
{
    return isIban() && ibanLayouts().contains(key().left(2).toUpper()) && faultOfLayout(key()).isEmpty();
}

QString BankAccount::country() const
{
    const QString ofBank = m_written.contains(u'/') ? countryOfBic(m_written.section(u'/', 0, 0)) : QString();
    return ofBank.isEmpty() && isIban() ? countryCodeOf(key().left(2)) : ofBank;
}

QString BankAccount::inGroups() const
{
    constexpr qsizetype groupSize = 4;
    if (!isIban())
        return m_written;
    QString text = key().toUpper();
    for (qsizetype place = groupSize; place < text.size(); place += groupSize + 1)
        text.insert(place, u' ');
    return text;
}

Message BankAccount::fault() const
{
    static const QRegularExpression routed(uR"(^([0-9]{9}) *[/: -] *[0-9A-Za-z-]{4,}$)"_s);
    if (Message ofLayout = faultOfLayout(key()); !ofLayout.isEmpty())
        return ofLayout;
    if (isIban() && !ibanChecksOut(key()))
        return Message::tr("The check digits of the IBAN are wrong", "iban_check_digits");
    const QRegularExpressionMatch match = routed.match(m_written);
    if (match.hasMatch() && !routingNumberChecksOut(match.capturedView(1)))
        return Message::tr("The check digits of the routing number are wrong", "routing_check_digits");
    return {};
}

QList<BankAccount> ibansIn(const QString &text, bool mayBeMisread)
{
    static const QRegularExpression start(
        uR"((?:(?<![A-Za-z\d])|(?<=IBAN))(?=([A-Z]{2} ?[\dO]{2}(?:[ .-]{0,2}[A-Z\d]){11,30})))"_s);
    constexpr qsizetype sizeOfCountry = 2;
    QList<BankAccount> ibans;
    for (const QRegularExpressionMatch &match : start.globalMatch(text)) {
        QString iban;
        for (qsizetype place = match.capturedStart(1); place < match.capturedEnd(1); ++place) {
            if (!text[place].isLetterOrNumber())
                continue;
            iban += text[place];
            if (place + 1 < text.size() && text[place + 1].isLetterOrNumber())
                continue;
            BankAccount account(iban);
            if (mayBeMisread && !account.hasLayoutOfIban())
                account = BankAccount(iban.left(sizeOfCountry) + iban.mid(sizeOfCountry).replace(u'O', u'0'));
            if (account.hasLayoutOfIban() && (!mayBeMisread || account.fault().isEmpty()) &&
                !ibans.contains(account))
                ibans << account;
        }
    }
    return ibans;
}

QList<BankAccount> ibansTypedIn(const QString &text)
{
    // A BIC may follow with nothing between.
    static const QRegularExpression marks(uR"([^\pL\d]+|(?<=\d)(?=\pL{4}))"_s);
    // Most texts are spared the patterns.
    constexpr qsizetype fewestDigitsOfIban = 8;
    if (std::ranges::count_if(text, [](QChar c) { return c.isDigit(); }) < fewestDigitsOfIban)
        return {};
    return ibansIn(text.toUpper().replace(marks, u" "_s), true);
}

} // namespace countersign
