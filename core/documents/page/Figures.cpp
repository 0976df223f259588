#include "core/documents/page/Figures.h"

#include "core/base/Text.h"
#include "core/documents/page/Layout.h"
#include "core/intake/values/Amounts.h"

namespace countersign::documents {

namespace {

constexpr qint64 hundred = 100;

QString currencySignAmong(const QString &before, const QString &after)
{
    for (const QString &sign : {after, before}) {
        if (!sign.isEmpty() && intake::CurrencySign::named(sign))
            return sign;
    }
    return {};
}

} // namespace

QList<PrintedSum> sumsIn(const QString &text)
{
    static const QString sign =
        uR"([A-Z]{0,2}[$€£¥]|\b[A-Z]{3}(?![A-Za-z])|\bS?Fr\.|\b[Kk]r\b\.?|\b[Ee]uros?\b)"_s;
    static const QRegularExpression sum(
        uR"((?<minus>(?<![\w.,/])-)?(?:(?<before>%1) ?)?(?<inner>(?<![\w.,/])-)?(?<![\d.,'/])(?<!\w-)(?<![a-z])"
        uR"()(?<whole>\d{1,3}(?<mark>[.,' ])\d{3}(?:\k<mark>\d{3}){0,3}|\d{1,12})(?:(?!\k<mark>)[.,](?:(?<cents>\d\d)|(?<dash>--?)))?)"
        uR"((?![.,'/-]?\d| ?%)(?<trailing>-(?!\w))?(?: ?(?<after>%1|(?<=\d)EUR\b)(?! ?-?\d))?)"_s.arg(sign));
    QList<PrintedSum> sums;
    for (const QRegularExpressionMatch &match : sum.globalMatch(text)) {
        const QString currency = currencySignAmong(match.captured(u"before"), match.captured(u"after"));
        if (currency.isEmpty() && !match.hasCaptured(u"cents") && !match.hasCaptured(u"dash"))
            continue;
        const qint64 figure =
            match.captured(u"whole").remove(match.captured(u"mark")).toLongLong() * hundred +
            match.captured(u"cents").toInt();
        const bool isInBrackets = QStringView(text).left(match.capturedStart()).endsWith(u'(') &&
                                  text.mid(match.capturedEnd(), 1) == u')';
        const bool isNegative = isInBrackets || match.hasCaptured(u"minus") || match.hasCaptured(u"inner") ||
                                match.hasCaptured(u"trailing");
        // "VAT 19.00" starts at its figure.
        const bool followsWord = match.hasCaptured(u"before") && match.captured(u"before") != currency;
        if (figure <= Money::maxMinorUnits / hundred)
            sums.append({isNegative ? -figure : figure, currency,
                         followsWord ? match.capturedEnd(u"before") : match.capturedStart(),
                         match.capturedEnd()});
    }
    return sums;
}

QList<PrintedDate> datesIn(const QString &text)
{
    static const QRegularExpression shape = patternOf(
        uR"((?<![\d./-])(?=(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?(?:[-/]|\. ?)\d\d?(?:[-/]|\. ?)(?:\d{4}|\d\d))"
        uR"(|\d\d?(?:st|nd|rd|th|er)?\.?[ -]?(?:de |of )?[a-z]{3,10}\.?,?[ -]?(?:de )?(?:\d{4}|(?<=-)\d\d))"
        uR"(|\b[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)? ?,? \d{4})(?![\d/]|[.-]\d)))"_s);
    QList<PrintedDate> dates;
    for (const QRegularExpressionMatch &match : shape.globalMatch(text)) {
        if (const std::optional<intake::WrittenDate> date = intake::parseDate(match.capturedView(1)))
            dates.append({*date, match.capturedStart()});
    }
    return dates;
}

std::optional<Money> moneyOf(qint64 figure, std::optional<Currency> currency)
{
    const Currency unit = currency.value_or(Currency());
    const qint64 scaled = figure * unit.scale();
    return scaled % hundred == 0 ? std::optional(Money{scaled / hundred, unit}) : std::nullopt;
}

qint64 figureOf(const Money &money)
{
    return money.minorUnits * hundred / money.currency.scale();
}

} // namespace countersign::documents
