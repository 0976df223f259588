#include "core/payments/Money.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QHash>

#include <algorithm>

namespace countersign {
namespace {

QString written(const Sum &sum, const QString &wholePart, QStringView decimalMark)
{
    QString text = sum.minorUnits < 0 ? u'-' + wholePart : wholePart;
    if (sum.currency.decimals() > 0) {
        const int fraction = qAbs(int(sum.minorUnits % sum.currency.scale()));
        text += decimalMark;
        text += QString::number(fraction).rightJustified(sum.currency.decimals(), u'0');
    }
    return text;
}

/// Qt writes no more than 64 bits, so a larger number is written in two parts.
QString wholeUnits(const Sum &sum, const QLocale &locale)
{
    constexpr qint64 lowerPart = 1'000'000'000'000'000'000;
    const Int128 whole = (sum.minorUnits < 0 ? -sum.minorUnits : sum.minorUnits) / sum.currency.scale();
    if (whole < lowerPart)
        return locale.toString(qint64(whole));
    return locale.toString(qint64(whole / lowerPart)) +
           locale.toString(qint64(whole % lowerPart) + lowerPart).sliced(1);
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
    return Sum(*this).toDecimal();
}

QString Money::toLocalised(const QLocale &locale) const
{
    return Sum(*this).toLocalised(locale);
}

QString Money::toProse() const
{
    return Sum(*this).toProse();
}

QString Sum::toDecimal() const
{
    return written(*this, wholeUnits(*this, QLocale::c()), u".");
}

QString Sum::toLocalised(const QLocale &locale) const
{
    QLocale grouping = locale;
    grouping.setNumberOptions(QLocale::DefaultNumberOptions);
    QString whole = wholeUnits(*this, grouping);
    // Spanish leaves 1189 whole, and Qt 6.4 does the same to the top of 1.189.473.
    if (const qsizetype first = whole.indexOf(locale.groupSeparator()); first == 4)
        whole.insert(1, locale.groupSeparator());
    return written(*this, whole, locale.decimalPoint());
}

QString Sum::toProse() const
{
    return Message::Amount{toDecimal(), currency.code()}.toProse();
}

Json amountAsNumber(const Sum &amount)
{
    return Json::parse(amount.toDecimal().toStdString());
}

void Totals::add(const Sum &amount)
{
    const auto place = std::ranges::lower_bound(m_sums, amount.currency, {}, &Sum::currency);
    if (place == m_sums.end() || place->currency != amount.currency)
        m_sums.insert(place, amount);
    else
        place->minorUnits += amount.minorUnits;
}

QString Totals::toProse() const
{
    QStringList parts;
    for (const Sum &sum : m_sums)
        parts << sum.toProse();
    return parts.join(" + "_L1);
}

} // namespace countersign
