#include "core/payments/Currency.h"

#include <string_view>
#include <unordered_map>

namespace countersign {
namespace {

// ISO 4217 by number of decimals, with withdrawn codes that old histories still hold.
constexpr std::string_view noDecimals = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF";
constexpr std::string_view threeDecimals = "BHD IQD JOD KWD LYD OMR TND";
constexpr std::string_view twoDecimals =
    "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF "
    "CHF CNY COP CRC CUC CUP CVE CZK DKK DOP DZD EEK EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD "
    "HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL LTL LVL MAD MDL "
    "MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR "
    "RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD "
    "TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG ZWL";

struct SizeClass {
    qint64 millionthsOfADollar;
    std::string_view codes;
};

/// The dollar, euro, pound and franc, and each currency that is not listed below.
constexpr qint64 dollarSize = 1'000'000;
constexpr auto sizeClasses = std::to_array<SizeClass>({
    {3'000'000, "BHD KWD LVL OMR"},
    {300'000, "AED BRL BYN BZD FJD GEL ILS LTL LYD MYR PEN PGK PLN QAR RON SAR TMT TND TOP WST XCD"},
    {100'000,
     "BOB BWP CNY DKK EEK ERN GHS GTQ HKD HRK LSL MAD MDL MOP MVR MXN NAD NOK SBD SCR SEK SVC SZL TJS "
     "TTD ZAR"},
    {30'000, "CUP CZK EGP HNL MKD MRU MUR NIO PHP SLE SRD STN THB TRY TWD UAH UYU ZMW ZWG"},
    {10'000,
     "AFN ALL BDT BTN CVE DJF DOP DZD ETB GMD HTG INR ISK JMD JPY KES KGS MZN NPR RSD RUB VED VES VUV XPF"},
    {3'000, "AMD CRC GYD HUF KMF KZT LKR LRD PKR SDG SOS XAF XOF YER ZWL"},
    {1'000, "AOA ARS CLP IQD KPW KRW MWK NGN RWF"},
    {300, "BIF CDF COP KHR MGA MMK MNT SSP TZS UGX"},
    {100, "GNF IDR PYG SYP UZS"},
    {30, "LAK SLL VND"},
    {10, "IRR LBP"},
});

const std::unordered_map<std::string_view, qint8> &decimalsByCode()
{
    static const auto table = [] {
        std::unordered_map<std::string_view, qint8> decimals;
        const auto add = [&](std::string_view codes, qint8 count) {
            for (size_t start = 0; start < codes.size(); start += 4)
                decimals.emplace(codes.substr(start, 3), count);
        };
        add(noDecimals, 0);
        add(twoDecimals, 2);
        add(threeDecimals, 3);
        return decimals;
    }();
    return table;
}

} // namespace

std::optional<Currency> Currency::fromCode(QStringView code)
{
    if (code.size() != 3)
        return std::nullopt;
    Currency currency;
    for (int i = 0; i < 3; ++i)
        currency.m_code[i] = code[i].toUpper().toLatin1();
    const auto found = decimalsByCode().find({currency.m_code.data(), currency.m_code.size()});
    if (found == decimalsByCode().end())
        return std::nullopt;
    currency.m_decimals = found->second;
    return currency;
}

qint64 Currency::scale() const
{
    constexpr std::array<qint64, 4> powers{1, 10, 100, 1000};
    return powers[m_decimals];
}

qint64 Currency::roughSize() const
{
    const std::string_view code(m_code.data(), m_code.size());
    for (const SizeClass &size : sizeClasses) {
        if (size.codes.find(code) != std::string_view::npos)
            return size.millionthsOfADollar;
    }
    return dollarSize;
}

} // namespace countersign
