#include "core/intake/values/CurrencySign.h"

namespace countersign::intake {
namespace {

struct KnownSign {
    QStringView text;
    QStringView usual;
    QStringView others = {};
    bool groupsWithCommas = false;
};

constexpr QStringView dollars = u"AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD NAD NZD SGD TTD TWD XCD";
constexpr QStringView dollarsAndPesos =
    u"AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD NAD NZD SGD TTD TWD XCD ARS CLP COP CUP DOP MXN UYU";
constexpr QStringView pounds = u"EGP FKP GIP LBP SHP";
constexpr QStringView rupees = u"LKR MUR NPR PKR";

constexpr auto signs = std::to_array<KnownSign>({
    {u"$", u"USD", dollarsAndPesos, true},
    {u"£", u"GBP", pounds, true},
    {u"Â£", u"GBP", pounds, true}, // UTF-8 that a spreadsheet once opened as Windows-1252
    {u"€", u"EUR"},
    {u"¥", u"JPY", u"CNY", true},
    {u"₹", u"INR", {}, true},
    {u"₩", u"KRW", {}, true},
    {u"₽", u"RUB"},
    {u"₺", u"TRY"},
    {u"₪", u"ILS"},
    {u"₦", u"NGN"},
    {u"₱", u"PHP"},
    {u"฿", u"THB"},
    {u"₴", u"UAH"},
    {u"₫", u"VND"},
    {u"円", u"JPY", {}, true},
    {u"US$", u"USD", {}, true},
    {u"$US", u"USD"},
    {u"C$", u"CAD"},
    {u"CA$", u"CAD"},
    {u"A$", u"AUD"},
    {u"AU$", u"AUD"},
    {u"NZ$", u"NZD"},
    {u"HK$", u"HKD"},
    {u"S$", u"SGD"},
    {u"MX$", u"MXN"},
    {u"R$", u"BRL"},
    {u"Rs", u"INR", rupees, true},
    {u"RMB", u"CNY"},
    {u"Fr", u"CHF"},
    {u"SFr", u"CHF"},
    {u"kr", {}, u"DKK ISK NOK SEK"},
    {u"zł", u"PLN"},
    {u"Kč", u"CZK"},
    {u"dollar", u"USD", dollars},
    {u"dollars", u"USD", dollars},
    {u"US dollar", u"USD"},
    {u"US dollars", u"USD"},
    {u"euro", u"EUR"},
    {u"euros", u"EUR"},
    {u"pound", u"GBP", pounds},
    {u"pounds", u"GBP", pounds},
    {u"sterling", u"GBP"},
    {u"pound sterling", u"GBP"},
    {u"pounds sterling", u"GBP"},
    {u"yen", u"JPY"},
    {u"rupees", u"INR", rupees},
    {u"francs", u"CHF", u"XAF XOF XPF"},
});

} // namespace

std::optional<CurrencySign> CurrencySign::named(QStringView text)
{
    if (text.endsWith(u'.'))
        text.chop(1);
    CurrencySign result;
    result.m_usual = Currency::fromCode(text);
    if (result.m_usual)
        return result;
    for (const KnownSign &sign : signs) {
        if (sign.text.size() == text.size() && sign.text.compare(text, Qt::CaseInsensitive) == 0) {
            result.m_usual = Currency::fromCode(sign.usual);
            result.m_others = sign.others;
            result.m_groupsWithCommas = sign.groupsWithCommas;
            return result;
        }
    }
    return std::nullopt;
}

std::optional<Currency> CurrencySign::meaning(Currency expected) const
{
    if (m_usual != expected && !m_others.isEmpty() && m_others.contains(expected.code()))
        return expected;
    return m_usual;
}

} // namespace countersign::intake
