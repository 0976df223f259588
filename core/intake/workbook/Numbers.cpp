#include "core/intake/workbook/Numbers.h"

#include "core/base/Text.h"
#include "core/intake/values/Dates.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace countersign::intake {

NumberFormat numberFormatOf(const QString &code)
{
    static const QRegularExpression padding(uR"([_*].)"_s);
    static const QRegularExpression literal(
        uR"re(\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\?(\p{Sc})|\[[^\]]*\]|\\.|General)re"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression datePart(u"[dy]|mmm"_s, QRegularExpression::CaseInsensitiveOption);

    NumberFormat format{code.toStdString()};
    QString pattern = code.left(255).section(u';', 0, 0).remove(padding);
    for (const QRegularExpressionMatch &match : literal.globalMatch(pattern)) {
        if (!format.sign && match.lastCapturedIndex() > 0)
            format.sign = CurrencySign::named(match.capturedView(match.lastCapturedIndex()).trimmed());
    }
    pattern.remove(literal);
    format.isDate = pattern.contains(datePart);
    if (pattern.size() < 30 && pattern.count(u'0') == pattern.size())
        format.paddedTo = int(pattern.size());
    return format;
}

QString builtInFormat(int id)
{
    if ((id >= 14 && id <= 17) || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58))
        return u"yyyy-mm-dd"_s;
    static const QHash<int, QString> codes{
        {1, u"0"_s},      {2, u"0.00"_s},  {3, u"#,##0"_s},    {4, u"#,##0.00"_s},        {9, u"0%"_s},
        {10, u"0.00%"_s}, {20, u"h:mm"_s}, {21, u"h:mm:ss"_s}, {22, u"yyyy-mm-dd h:mm"_s}};
    return codes.value(id);
}

int placeOfFormat(CellStore &store, const QString &code)
{
    constexpr size_t mostFormats = 30'000;
    if (!code.isEmpty() && !store.placesOfFormats.contains(code) && store.formats.size() < mostFormats) {
        store.placesOfFormats.insert(code, int(store.formats.size()));
        store.formats.push_back(numberFormatOf(code));
    }
    return store.placesOfFormats.value(code, StoredTable::noFormat);
}

int placeOfCurrency(CellStore &store, const QString &currency)
{
    return CurrencySign::named(currency) ? placeOfFormat(store, u"#,##0.00 \"%1\""_s.arg(currency))
                                         : StoredTable::noFormat;
}

QString currencyShownIn(const QString &shown)
{
    static const QRegularExpression figures(uR"([\d\s.,'’()+−-])"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QString rest = QString(shown).remove(figures);
    return CurrencySign::named(rest) ? rest : QString();
}

Result<void> addNumber(StoredTable &table, int column, double number, int format)
{
    const NumberFormat *shown = format == StoredTable::noFormat ? nullptr : &table.store().formats[format];
    if (const std::string date = shown && shown->isDate ? dateText(number, table.traits.datesFrom1904) : "";
        !date.empty())
        return table.addCell(column, date, Cell::Kind::Date, format);
    return table.addCell(column, numberText(number, shown ? shown->paddedTo : 0), Cell::Kind::Number, format);
}

Result<void> addIsoDate(StoredTable &table, int column, const QString &moment)
{
    return table.addCell(column, moment.left(19).replace(u'T', u' ').remove(" 00:00:00"_L1).toStdString(),
                         Cell::Kind::Date);
}

std::string numberText(double value, int paddedTo)
{
    std::array<char, 400> buffer{};
    char *const begin = buffer.data();
    char *const end = begin + buffer.size();
    constexpr int significantDigits = 15;
    // Longer whole numbers are identifiers, and keep the digits that they have.
    if (std::abs(value) < 1e15)
        std::from_chars(begin,
                        std::to_chars(begin, end, value, std::chars_format::general, significantDigits).ptr,
                        value);
    const bool isHuge = !(std::abs(value) < 1e18);
    std::string text(begin, std::to_chars(begin, end, value,
                                          isHuge ? std::chars_format::scientific : std::chars_format::fixed)
                                .ptr);
    if (std::ssize(text) < paddedTo && text.find_first_not_of("0123456789") == std::string::npos)
        text.insert(0, paddedTo - text.size(), '0');
    return text;
}

std::string dateText(double serial, bool from1904)
{
    constexpr qint64 secondsInDay = 86'400;
    constexpr double lastDay = 2'900'000;
    if (std::isnan(serial) || serial < 1 || serial >= lastDay)
        return {};
    const qint64 seconds = std::llround(serial * secondsInDay);
    QString text = isoDate(fromSerial(seconds / secondsInDay, from1904));
    if (seconds % secondsInDay != 0)
        text += u' ' + QTime(0, 0).addSecs(int(seconds % secondsInDay)).toString(Qt::ISODate);
    return text.toStdString();
}

} // namespace countersign::intake
