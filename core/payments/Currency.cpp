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

} // namespace countersign
