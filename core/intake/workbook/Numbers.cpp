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
