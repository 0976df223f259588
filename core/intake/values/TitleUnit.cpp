#include "core/intake/values/TitleUnit.h"

#include "core/base/Text.h"
#include "core/intake/values/CurrencyNames.h"
#include "core/intake/values/CurrencySign.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

// Other codes, such as CAD and PHP, also abbreviate other things, and count only after "in" or "currency".
constexpr QStringView plainUnit =
    uR"((?:[€£¥₹]|(?<!\pL)(?:EUR|USD|GBP|CHF|JPY|AUD|NZD|SEK|NOK|DKK|PLN|CZK|INR|CNY)(?!\pL)))";

bool saysScaled(const QString &title)
{
    static const QRegularExpression pattern(
        uR"((?i:(?:\b(?:in|en) |\()(?:thousands?|[mb]illions?|millionen|tausend|tsd|mio|milliers|millones|duizenden)"
        uR"(|miljoenen|cents|pence|minor(?:[ _]units?)?|['’]?000)(?![\pL\d])|\ben miles\b|\b(?:thousands|millions) of (?:%1|dollars|euros|pounds))"
        uR"(|(?<![\d.,] |[\d.,])(?:['’]000|\b000['’]?s)\b|\bx ?1[.,]?000\b(?![.,]\d)))"
        uR"(|(?:%1|\$) ?(?:['’]?000s?|k|m|mn|bn|(?i:mio|thousands?|millions?))(?![\pL\d&]))"
        uR"(|(?<!\d |[\d\pL])(?:[TkKM](?:EUR|CHF|USD|GBP|€)|(?:Tsd|Mio)\.? ?%1)(?!\pL| ?\d))"_s.arg(
            plainUnit));
    return pattern.match(title).hasMatch();
}

QString withoutDatesAndSums(QString title)
{
    static const QRegularExpression date(
        uR"(\d+[-/.]\d\d?[-/.]\d+|(?<!over |above |\p{Sc})\b20[2-9]\d\b(?![.,]\d))"_s);
    static const QRegularExpression sum(uR"(%1 ?\d[\d.,]*|\d ?[kKm]? ?%1)"_s.arg(plainUnit));
    return title.replace(date, u"~"_s).replace(sum, u"~"_s);
}

} // namespace

TitleUnit unitInTitle(const QString &title, Currency expected)
{
    static const QRegularExpression introduced(
        uR"((?:\b(?i:in|en|currency|währung|devise|moneda|valuta)[\s:=,;|(]+|\b(?i:amounts)[\s:(]+))"
        uR"((?=((?:[A-Z]{1,2})?\p{Sc}(?! ?\d)|(?!ALL|TOP|TRY|CUP|PEN)[A-Z]{3}\b)"
        uR"(|(?i:eur|usd|gbp|chf|euros?|(?:US )?dollars|pounds|sterling|yen|rupees|francs)\b(?! \p{Lu}\p{Ll}))))"_s);
    static const QRegularExpression alone(u"(%1)"_s.arg(plainUnit));
    TitleUnit unit{currenciesSpeltOutIn(title, expected), saysScaled(title)};
    const auto collect = [&](const QRegularExpression &pattern, const QString &text) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
            const auto sign = CurrencySign::named(match.capturedView(1));
            const auto currency = sign ? sign->meaning(expected) : std::nullopt;
            if (currency && !unit.currencies.contains(*currency))
                unit.currencies << *currency;
        }
    };
    // "En dollars canadiens" is not about the usual dollar too.
    if (unit.currencies.isEmpty())
        collect(introduced, title);
    collect(alone, withoutDatesAndSums(title));
    return unit;
}

} // namespace countersign::intake
