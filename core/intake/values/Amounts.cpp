#include "core/intake/values/Amounts.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {
namespace {

constexpr qint64 mostDigits = 100'000'000'000'000'000;

qint64 powerOfTen(int exponent)
{
    qint64 power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

/// Whether the whole part is plain digits, or is grouped throughout in threes or in lakhs and crores.
bool isWellGrouped(QStringView whole)
{
    const auto *separator = std::ranges::find_if_not(whole, isDigit);
    if (separator == whole.end())
        return true;
    const qsizetype lead = separator - whole.begin();
    if (!QStringView(u".,' ").contains(*separator) || lead < 1 || lead > 3 || whole.front() == u'0')
        return false;
    const auto groupedBy = [&](qsizetype size) {
        // Counted from the right: three digits, then groups of `size`.
        for (qsizetype i = 0; i < whole.size(); ++i) {
            const QChar c = whole[whole.size() - 1 - i];
            if (i >= 3 && (i - 3) % (size + 1) == 0 ? c != *separator : !isDigit(c))
                return false;
        }
        return true;
    };
    return groupedBy(3) || (*separator == u',' && groupedBy(2));
}

std::optional<Decimal> readNumber(QStringView text, QChar mark, int exponent)
{
    const qsizetype place = text.indexOf(mark);
    const QStringView whole = place < 0 ? text : text.first(place);
    const QStringView fraction = place < 0 ? QStringView() : text.sliced(place + 1);
    if (!isWellGrouped(whole) || !std::ranges::all_of(fraction, isDigit))
        return std::nullopt;

    // Digits past the eighteenth are too large or too fine to matter.
    Decimal number{0, exponent};
    for (const QChar c : whole) {
        if (isDigit(c) && number.digits < mostDigits)
            number.digits = number.digits * 10 + (c.unicode() - u'0');
        else if (isDigit(c))
            ++number.exponent;
    }
    for (const QChar c : fraction) {
        if (number.digits < mostDigits) {
            number.digits = number.digits * 10 + (c.unicode() - u'0');
            --number.exponent;
        }
    }
    for (; number.digits != 0 && number.digits % 10 == 0; number.digits /= 10)
        ++number.exponent;
    return number.digits == 0 ? Decimal() : number;
}

bool readDigits(QStringView text, WrittenAmount &amount)
{
    int exponent = 0;
    const auto *e = std::ranges::find_if(text, [](QChar c) { return c == u'e' || c == u'E'; });
    if (e != text.end()) {
        const QStringView power(e + 1, text.end());
        text = QStringView(text.begin(), e);
        bool valid = false;
        exponent = power.toInt(&valid);
        // A spreadsheet shows a long number as 1.23457E+11, and saves it so, with its last digits lost.
        const bool ruined = exponent >= 11 && text.size() > 2 && text.size() - 2 < exponent;
        if (!valid || power.size() > 4 || power.contains(u' ') || text.isEmpty() || ruined)
            return false;
        const QChar mark = text.contains(u',') ? u',' : u'.';
        amount.withPoint = amount.withComma = readNumber(text, mark, exponent);
    } else {
        amount.withPoint = readNumber(text, u'.', exponent);
        amount.withComma = readNumber(text, u',', exponent);
    }
    return amount.withPoint || amount.withComma;
}

/// What stands on one side of the digits: signs and brackets around at most one currency.
struct Affix {
    int minuses = 0;
    int pluses = 0;
    int opening = 0;
    int closing = 0;
    QStringView unit;

    explicit Affix(QStringView text) : unit(text)
    {
        while (!unit.isEmpty() && count(unit.front()))
            unit = unit.sliced(1);
        while (!unit.isEmpty() && count(unit.back()))
            unit.chop(1);
    }

private:
    bool count(QChar c)
    {
        minuses += c == u'-';
        pluses += c == u'+';
        opening += c == u'(';
        closing += c == u')';
        return c == u'-' || c == u'+' || c == u'(' || c == u')' || c == u' ';
    }
};

bool takeEnding(QStringView &text, QStringView ending)
{
    const qsizetype start = text.size() - ending.size();
    if (!text.endsWith(ending, Qt::CaseInsensitive) || (start > 0 && text[start - 1].isLetter()))
        return false;
    text.chop(ending.size());
    return true;
}

bool readUnits(QStringView before, QStringView after, WrittenAmount &amount)
{
    if (before.isEmpty() && after.isEmpty())
        return true;
    amount.sign = CurrencySign::named(after.isEmpty() ? before : after);
    if (before.isEmpty() || after.isEmpty())
        return amount.sign.has_value();
    // "$500 CAD"
    const auto code = Currency::fromCode(after);
    const auto sign = CurrencySign::named(before);
    return code && sign && sign->meaning(*code) == code;
}

bool readAffixes(QStringView prefix, QStringView suffix, WrittenAmount &amount)
{
    // "12.-" and "12,--" are whole amounts, not credits.
    if (suffix.startsWith(u'.') || suffix.startsWith(u',')) {
        (suffix.front() == u'.' ? amount.withComma : amount.withPoint).reset();
        suffix = suffix.sliced(suffix.sliced(1).startsWith(u"--")  ? 3
                               : suffix.sliced(1).startsWith(u'-') ? 2
                                                                   : 1);
    }
    amount.markedCredit = takeEnding(suffix, u"CR");
    amount.markedDebit = !amount.markedCredit && takeEnding(suffix, u"DR");
    const Affix before(prefix);
    const Affix after(suffix);
    const int negations = before.minuses + after.minuses + before.opening;
    amount.negative = negations > 0;
    return negations + before.pluses + after.pluses <= 1 && before.opening == after.closing &&
           before.closing + after.opening == 0 && (amount.withPoint || amount.withComma) &&
           readUnits(before.unit, after.unit, amount);
}

/// The accounting format shows zero as a dash.
std::optional<WrittenAmount> dashForZero(QStringView text)
{
    const Affix affix(text);
    WrittenAmount amount{.withPoint = Decimal(), .withComma = Decimal()};
    if (affix.minuses == 1 && affix.pluses + affix.opening + affix.closing == 0 &&
        readUnits(affix.unit, {}, amount))
        return amount;
    return std::nullopt;
}

} // namespace

std::optional<qint64> Decimal::inUnits(int places) const
{
    const int shift = exponent + places;
    if (shift >= 0) {
        qint64 units = 0;
        return shift > 18 || qMulOverflow(digits, powerOfTen(shift), &units) ? std::nullopt
                                                                             : std::optional(units);
    }
    constexpr int noiseDigits = 5;
    if (-shift > 18)
        return -shift > 18 + noiseDigits || digits < powerOfTen(-shift - noiseDigits - 1)
                   ? std::optional<qint64>(0)
                   : std::nullopt;
    const qint64 unit = powerOfTen(-shift);
    const qint64 nearest = (digits + unit / 2) / unit;
    if (qAbs(digits - nearest * unit) < unit / powerOfTen(noiseDigits))
        return nearest;
    return std::nullopt;
}

std::optional<WrittenAmount> parseAmount(QStringView text)
{
    const auto *first = std::ranges::find_if(text, isDigit);
    if (first == text.end())
        return dashForZero(text);
    const auto *last = std::find_if(text.rbegin(), text.rend(), isDigit).base();
    // The point belongs to the number in ".50", and to the currency in "Fr.50".
    const qsizetype lead = first - text.begin();
    if (lead > 0 && (first[-1] == u'.' || first[-1] == u',') && (lead == 1 || !first[-2].isLetter()))
        --first;

    WrittenAmount amount;
    if (!readDigits(QStringView(first, last), amount))
        return std::nullopt;
    const bool bare = first == text.begin() && last == text.end();
    if (!bare && !readAffixes(QStringView(text.begin(), first), QStringView(last, text.end()), amount))
        return std::nullopt;
    return amount;
}

tl::expected<Money, Message> toMoney(const WrittenAmount &amount, QChar decimalMark, Currency currency)
{
    const std::optional<Decimal> &number = amount.with(decimalMark);
    if (!number)
        return tl::unexpected(
            Message::tr("This is not a number with “%1” as its decimal mark.", "wrong_decimal_mark")
                .arg(QString(decimalMark)));
    const std::optional<qint64> units = number->inUnits(currency.decimals());
    if (!units && number->exponent < -currency.decimals())
        return tl::unexpected(Message::tr("This amount has more decimals than %1 has.", "too_many_decimals")
                                  .arg(currency.code()));
    if (!units || *units > Money::maxMinorUnits)
        return tl::unexpected(Message::tr("This amount is larger than the limit of %1.", "amount_too_large")
                                  .arg(Money{Money::maxMinorUnits, currency}));
    return Money{amount.negative || amount.markedCredit ? -*units : *units, currency};
}

} // namespace countersign::intake
