#include "core/payments/Money.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QHash>

#include <algorithm>

namespace countersign {
namespace {

QString written(const Money &money, const QString &wholePart, QStringView decimalMark)
{
    QString text = money.minorUnits < 0 ? u'-' + wholePart : wholePart;
    if (money.currency.decimals() > 0) {
        const qint64 fraction = qAbs(money.minorUnits % money.currency.scale());
        text += decimalMark;
        text += QString::number(fraction).rightJustified(money.currency.decimals(), u'0');
    }
    return text;
}

qint64 wholeUnits(const Money &money)
{
    return qAbs(money.minorUnits / money.currency.scale());
}

bool allDigits(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

} // namespace

std::optional<Money> Money::fromDecimal(QStringView text, Currency currency)
{
    const bool negative = text.startsWith(u'-');
    text = text.sliced(negative ? 1 : 0);
    const qsizetype mark = text.indexOf(u'.');
    const QStringView whole = mark < 0 ? text : text.first(mark);
    QStringView fraction = mark < 0 ? QStringView() : text.sliced(mark + 1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);
    if (whole.isEmpty() || !allDigits(whole) || !allDigits(fraction) || fraction.size() > currency.decimals())
        return std::nullopt;

    qint64 units = 0;
    for (qsizetype i = 0; i < whole.size() + currency.decimals(); ++i) {
        const qsizetype place = i - whole.size();
        const QChar digit = place < 0 ? whole[i] : place < fraction.size() ? fraction[place] : u'0';
        units = units * 10 + digit.digitValue();
        if (units > maxMinorUnits)
            return std::nullopt;
    }
    return Money{negative ? -units : units, currency};
}

QString Money::toDecimal() const
{
    return written(*this, QString::number(wholeUnits(*this)), u".");
}

QString Money::toLocalised(const QLocale &locale) const
{
    QLocale grouping = locale;
    grouping.setNumberOptions(QLocale::DefaultNumberOptions);
    QString whole = grouping.toString(wholeUnits(*this));
    // Spanish leaves 1189 whole, and Qt 6.4 does the same to the top of 1.189.473.
    if (const qsizetype first = whole.indexOf(locale.groupSeparator()); first == 4)
        whole.insert(1, locale.groupSeparator());
    return written(*this, whole, locale.decimalPoint());
}

QString Money::toProse() const
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    static const QHash<QString, QString> signs{{u"USD"_s, u"$"_s}, {u"EUR"_s, u"€"_s}, {u"GBP"_s, u"£"_s}};
    const QString code = currency.code();
    QString text = toLocalised(english);
    return text.insert(minorUnits < 0 ? 1 : 0, signs.value(code, code + u' '));
}

Json amountAsNumber(const Money &amount)
{
    return Json::parse(amount.toDecimal().toStdString());
}

bool Totals::add(const Money &amount)
{
    const auto place = std::ranges::lower_bound(m_sums, amount.currency, {}, &Money::currency);
    if (place == m_sums.end() || place->currency != amount.currency) {
        m_sums.insert(place, amount);
        return true;
    }
    qint64 sum = 0;
    if (qAddOverflow(place->minorUnits, amount.minorUnits, &sum))
        return false;
    place->minorUnits = sum;
    return true;
}

QString Totals::toProse() const
{
    QStringList parts;
    for (const Money &sum : m_sums)
        parts << sum.toProse();
    return parts.join(" + "_L1);
}

} // namespace countersign
