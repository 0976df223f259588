#include "core/intake/values/Dates.h"

#include "core/intake/values/Characters.h"

#include <QSet>

#include <algorithm>

namespace countersign::intake {
namespace {

/// From 1 to 12, or zero.
int monthNamed(const QString &word)
{
    static const auto months = [] {
        constexpr std::array<QStringView, 12> names{
            u"jan january januar janner janv janvier ene enero januari",
            u"feb february febr februar fev fevr fevrier febrero februari",
            u"mar march marz maerz mrz mars marzo mrt maart",
            u"apr april avr avril abr abril",
            u"may mai mayo mei",
            u"jun june juni juin junio",
            u"jul july juli juil juill juillet julio",
            u"aug august aout ago agosto augustus",
            u"sep sept september septembre septiembre",
            u"oct october okt oktober octobre octubre",
            u"nov november novembre noviembre",
            u"dec december dez dezember decembre dic diciembre",
        };
        QHash<QString, int> table;
        for (int month = 1; month <= 12; ++month) {
            for (const QStringView name : names[month - 1].split(u' '))
                table.insert(name.toString(), month);
        }
        return table;
    }();
    return months.value(word);
}

bool isFiller(const QString &word)
{
    static const QStringList fillers =
        QStringView(
            u"st nd rd th er of the de del le den mon tue tues wed thu thur thurs fri sat sun monday "
            u"tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag "
            u"freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes "
            u"miercoles jueves viernes sabado domingo maandag dinsdag woensdag donderdag vrijdag "
            u"zaterdag zondag")
            .toString()
            .split(u' ');
    return fillers.contains(word);
}

QStringView withoutTime(QStringView text)
{
    const qsizetype colon = text.indexOf(u':');
    if (colon < 0)
        return text;
    qsizetype hour = colon;
    while (hour > 0 && isDigit(text[hour - 1]))
        --hour;
    const bool isTime = hour > 0 && hour < colon && colon - hour <= 2 && text.size() - colon <= 24 &&
                        (text[hour - 1] == u' ' || text[hour - 1] == u'T');
    return isTime ? text.first(hour - 1) : QStringView();
}

struct Pieces {
    std::array<int, 3> numbers{};
    std::array<qsizetype, 3> lengths{};
    int count = 0;
    int month = 0;
    QChar separator;
};

std::optional<Pieces> piecesOf(QStringView text)
{
    Pieces pieces;
    for (qsizetype i = 0; i < text.size();) {
        const qsizetype start = i;
        if (isDigit(text[i])) {
            if (pieces.count == 3)
                return std::nullopt;
            int &number = pieces.numbers[pieces.count];
            for (; i < text.size() && isDigit(text[i]); ++i)
                number = i - start < 9 ? number * 10 + (text[i].unicode() - u'0') : 0;
            pieces.lengths[pieces.count++] = i - start;
        } else if (QStringView(u"-/., '年月日").contains(text[i])) {
            if (pieces.count == 1 && pieces.separator.isNull())
                pieces.separator = text[i];
            ++i;
        } else {
            while (i < text.size() && (text[i].isLetter() || text[i].isMark()))
                ++i;
            const QString word = wordsOf(text.sliced(start, i - start).toString().toLower());
            if (const int month = monthNamed(word); month != 0 && pieces.month == 0)
                pieces.month = month;
            else if (!isFiller(word))
                return std::nullopt;
        }
    }
    return pieces;
}

int fullYear(int year)
{
    return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
}

QDate dateOf(int year, int month, int day)
{
    return year >= 1900 && year < 2200 ? QDate(year, month, day) : QDate();
}

std::optional<WrittenDate> withMonthName(const Pieces &pieces)
{
    const auto [first, second, unused] = pieces.numbers;
    if (pieces.count == 2 && pieces.lengths[0] == 4 && pieces.lengths[1] <= 2)
        return WrittenDate{.parts = {first, pieces.month, second}};
    if (pieces.count == 2 && pieces.lengths[0] <= 2 && (pieces.lengths[1] == 2 || pieces.lengths[1] == 4))
        return WrittenDate{
            .parts = {pieces.lengths[1] == 2 ? fullYear(second) : second, pieces.month, first}};
    return std::nullopt;
}

std::optional<WrittenDate> withoutSeparators(int digits)
{
    const std::array<int, 3> yearFirst{digits / 10000, digits / 100 % 100, digits % 100};
    if (yearFirst[0] >= 1900 && yearFirst[0] < 2200 && yearFirst[1] <= 12)
        return WrittenDate{.parts = yearFirst};
    const int year = digits % 10000;
    if (year < 1900 || year >= 2200)
        return std::nullopt;
    return WrittenDate{WrittenDate::Form::Numeric, {digits / 1000000, digits / 10000 % 100, year}};
}

/// Five digits from 1954 to 2119, and perhaps a fraction for the time of day.
std::optional<WrittenDate> asSerial(QStringView text)
{
    if (text.size() < 5 || !std::ranges::all_of(text.first(5), isDigit))
        return std::nullopt;
    if (text.size() > 5 &&
        ((text[5] != u'.' && text[5] != u',') || !std::ranges::all_of(text.sliced(6), isDigit)))
        return std::nullopt;
    const int days = text.first(5).toInt();
    if (days < 20'000 || days >= 80'000)
        return std::nullopt;
    return WrittenDate{WrittenDate::Form::Serial, {days}};
}

} // namespace

QDate WrittenDate::in(DateOrder order, bool from1904) const
{
    const auto [first, second, third] = parts;
    if (form == Form::Certain)
        return dateOf(first, second, third);
    if (form == Form::Serial)
        return fromSerial(first, from1904);
    if (order == DateOrder::YearFirst)
        return dateOf(fullYear(first), second, third);
    return order == DateOrder::DayFirst ? dateOf(fullYear(third), second, first)
                                        : dateOf(fullYear(third), first, second);
}

std::optional<WrittenDate> parseDate(QStringView text)
{
    if (const auto serial = asSerial(text))
        return serial;
    const std::optional<Pieces> pieces = piecesOf(withoutTime(text));
    if (!pieces)
        return std::nullopt;
    if (pieces->month != 0)
        return withMonthName(*pieces);
    const auto [first, second, third] = pieces->lengths;
    if (pieces->count == 1 && first == 8 && pieces->separator.isNull() && isDigit(text.front()))
        return withoutSeparators(pieces->numbers[0]);
    if (pieces->count != 3 || second > 2 || pieces->separator == u',')
        return std::nullopt;
    if (first == 4 && third <= 2)
        return WrittenDate{.parts = pieces->numbers};
    if (first <= 2 && (third == 2 || (third == 4 && pieces->numbers[2] >= 100)))
        return WrittenDate{WrittenDate::Form::Numeric, pieces->numbers, pieces->separator};
    return std::nullopt;
}

QDate fromSerial(qint64 days, bool from1904)
{
    // The 1900 system counts a 29 February 1900 that never was, so it starts a day early.
    return (from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).addDays(days);
}

} // namespace countersign::intake
