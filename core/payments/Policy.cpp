#include "core/payments/Policy.h"

#include "core/base/Int128.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/payments/Countries.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign {
namespace {

constexpr QStringView off = u"off";
constexpr QStringView currencyKey = u"currency";

constexpr QStringView callBackKey = u"call_back";
constexpr QStringView heldCountriesKey = u"held_countries";
constexpr QStringView vendorLimitKey = u"vendor_limit";

struct LimitKey {
    QStringView key;
    Limit Policy::*member;
};

constexpr std::array limitKeys{
    LimitKey{u"amount_limit", &Policy::amountLimit},
    LimitKey{u"vague_memo_from", &Policy::vagueMemoFrom},
    LimitKey{u"unusual_vendor_from", &Policy::unusualVendorFrom},
    LimitKey{u"unusual_amount_from", &Policy::unusualAmountFrom},
};

/// A limit that can be "off".
struct OptionalLimitKey {
    QStringView key;
    std::optional<Limit> Policy::*member;
};

constexpr std::array optionalLimitKeys{
    OptionalLimitKey{u"invoice_required_from", &Policy::invoiceRequiredFrom},
    OptionalLimitKey{u"four_eyes_above", &Policy::fourEyesAbove},
};

/// `Either` is for a number that also decides what is a habit, or what is weighed as one payment.
enum class Looser { Higher, Lower, Either };

struct NumberKey {
    QStringView key;
    int Policy::*member;
    int least;
    int most;
    Looser looser;
};

constexpr std::array numberKeys{
    NumberKey{u"duplicate_window_days", &Policy::duplicateWindowDays, 0, 3660, Looser::Either},
    NumberKey{u"near_limit_percent", &Policy::nearLimitPercent, 0, 50, Looser::Lower},
    NumberKey{u"habit_count", &Policy::habitCount, 2, 100, Looser::Either},
    NumberKey{u"unusual_amount_factor", &Policy::unusualAmountFactor, 2, 1000, Looser::Higher},
    NumberKey{u"unusual_amount_history", &Policy::unusualAmountHistory, 1, 1000, Looser::Higher},
    NumberKey{u"split_window_days", &Policy::splitWindowDays, 0, 90, Looser::Either},
};

tl::unexpected<Error> badValue(const PolicySetting &setting, const QString &wanted)
{
    return fail(ErrorCode::Usage, Tr::tr("%1 must be %2, not “%3”.").arg(setting.key, wanted, setting.value));
}

bool isOff(const PolicySetting &setting)
{
    return setting.value.compare(off, Qt::CaseInsensitive) == 0;
}

Result<void> setLimit(Limit &limit, const QString &currencyCode, const PolicySetting &setting)
{
    const std::optional<Currency> currency = Currency::fromCode(currencyCode);
    if (!currencyCode.isEmpty() && !currency)
        return fail(ErrorCode::Usage, Tr::tr("%1 is not a currency code.").arg(currencyCode));
    if (currency && isOff(setting)) {
        limit.byCurrency.remove(*currency);
        return {};
    }
    CS_LET(threshold, Threshold::from(setting.value, setting.key));
    (currency ? limit.byCurrency[*currency] : limit.general) = threshold;
    return {};
}

Result<void> setOptionalLimit(std::optional<Limit> &optional, const QString &currencyCode,
                              const PolicySetting &setting)
{
    if (isOff(setting) && (currencyCode.isEmpty() || !optional)) {
        optional.reset();
        return {};
    }
    if (!optional && !currencyCode.isEmpty())
        return fail(ErrorCode::Usage,
                    Tr::tr("Set %1 before %2.").arg(setting.key.section(u'.', 0, 0), setting.key));
    Limit limit = optional.value_or(Limit());
    CS_TRY(setLimit(limit, currencyCode, setting));
    optional = limit;
    return {};
}

Result<void> setVendorLimit(Policy &policy, const QString &qualifier, const PolicySetting &setting)
{
    const bool hasCode = qualifier.size() > 4 && qualifier[3] == u'.';
    const std::optional<Currency> named = hasCode ? Currency::fromCode(qualifier.first(3)) : std::nullopt;
    VendorLimit limit{(named ? qualifier.sliced(4) : qualifier).trimmed(), named.value_or(policy.currency)};
    limit.key = keys::plain(limit.vendor);

    if (limit.key.isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Name the vendor, as in “vendor_limit.Acme Corp=50000”."));
    if (!isOff(setting)) {
        CS_LET(threshold, Threshold::from(setting.value, setting.key));
        limit.limit = threshold;
    }
    const QString family = keys::vendorFamily(limit.vendor);
    QList<VendorLimit> &limits = policy.vendorLimits[family];
    limits.removeIf(
        [&](const VendorLimit &other) { return other.currency == limit.currency && other.key == limit.key; });
    if (!isOff(setting))
        limits << limit;
    std::ranges::sort(limits, {}, [](const VendorLimit &of) { return std::tie(of.key, of.currency); });
    if (limits.isEmpty())
        policy.vendorLimits.remove(family);
    return {};
}

Result<void> setCallBack(Policy &policy, const PolicySetting &setting)
{
    const QString value = setting.value.toLower();
    if (value != "required"_L1 && value != "optional"_L1)
        return badValue(setting, Tr::tr("required or optional"));
    policy.requiresCallBack = value == "required"_L1;
    return {};
}

Result<void> setHeldCountries(Policy &policy, const PolicySetting &setting)
{
    static const QRegularExpression gap(uR"([,;\s]+)"_s);
    QStringList codes = isOff(setting) ? QStringList() : setting.value.split(gap, Qt::SkipEmptyParts);
    std::ranges::transform(codes, codes.begin(), countryCodeOf);
    if (codes.contains(QString()))
        return badValue(setting, Tr::tr("country codes such as IR,KP,MM"));
    codes.sort();
    codes.removeDuplicates();
    policy.heldCountries = codes;
    return {};
}

Result<void> setGuidance(Policy &policy, const PolicySetting &setting)
{
    const QString text =
        isOff(setting) ? QString()
                       : storable(setting.value).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').trimmed();
    if (text.size() > Policy::longestGuidance)
        return fail(
            ErrorCode::LimitExceeded,
            Tr::tr("The spending rules may have at most %L1 characters.").arg(Policy::longestGuidance));
    policy.guidance = text;
    return {};
}

QList<VendorLimit> vendorLimitsByName(const Policy &policy)
{
    QList<VendorLimit> all;
    for (const QList<VendorLimit> &ofFamily : policy.vendorLimits)
        all += ofFamily;
    std::ranges::sort(all, {}, [](const VendorLimit &of) { return std::tie(of.vendor, of.currency); });
    return all;
}

void list(QList<PolicySetting> &settings, QStringView key, const Limit &limit)
{
    settings.append({key.toString(), limit.general.toDecimal()});
    for (const auto [currency, threshold] : limit.byCurrency.asKeyValueRange())
        settings.append({u"%1.%2"_s.arg(key, currency.code()), threshold.toDecimal()});
}

/// For two policies in one currency. Those that neither names follow the general figure.
bool isHigherAnywhere(const Policy &policy, const Limit &limit, const Limit &earlier)
{
    const QList<Currency> currencies = limit.byCurrency.keys() + earlier.byCurrency.keys();
    return limit.general > earlier.general || std::ranges::any_of(currencies, [&](Currency currency) {
               return policy.figureOf(limit, currency).minorUnits >
                      policy.figureOf(earlier, currency).minorUnits;
           });
}

} // namespace

Result<Threshold> Threshold::from(const QString &text, const QString &name)
{
    // "10.000" is ten thousand to half of the world, so it is refused, not read as ten.
    static const QRegularExpression plainAmount(uR"(^\d+(\.\d\d?)?$)"_s);
    const std::optional<Money> amount = Money::fromDecimal(text, {});
    if (!amount || !plainAmount.match(text).hasMatch())
        return badValue({name, text}, Tr::tr("an amount such as 10000 or 9999.50"));
    return Threshold{amount->minorUnits};
}

Money Threshold::in(Currency paidIn, Currency setIn) const
{
    Int128 minorUnits = Int128(hundredths) * paidIn.scale();
    if (paidIn != setIn)
        minorUnits = minorUnits * setIn.roughSize() / paidIn.roughSize();
    return {qint64(std::min<Int128>(minorUnits / 100, Money::maxMinorUnits)), paidIn};
}

Result<void> Policy::set(const PolicySetting &setting)
{
    const QString name = setting.key.section(u'.', 0, 0);
    const QString qualifier = setting.key.section(u'.', 1);
    if (name == vendorLimitKey)
        return setVendorLimit(*this, qualifier, setting);
    if (setting.key == guidanceKey)
        return setGuidance(*this, setting);
    if (setting.key == callBackKey)
        return setCallBack(*this, setting);
    if (setting.key == heldCountriesKey)
        return setHeldCountries(*this, setting);
    if (const auto *limit = std::ranges::find(optionalLimitKeys, name, &OptionalLimitKey::key);
        limit != optionalLimitKeys.end())
        return setOptionalLimit(this->*limit->member, qualifier, setting);
    if (const auto *limit = std::ranges::find(limitKeys, name, &LimitKey::key); limit != limitKeys.end())
        return setLimit(this->*limit->member, qualifier, setting);
    if (const auto *number = std::ranges::find(numberKeys, setting.key, &NumberKey::key);
        number != numberKeys.end()) {
        bool isNumber = false;
        const int value = setting.value.toInt(&isNumber);
        if (!isNumber || value < number->least || value > number->most)
            return badValue(setting,
                            Tr::tr("a whole number from %1 to %2").arg(number->least).arg(number->most));
        this->*number->member = value;
        return {};
    }
    if (setting.key != currencyKey)
        return fail(ErrorCode::Usage, Tr::tr("The policy has no setting named %1.").arg(setting.key));
    const std::optional<Currency> named = Currency::fromCode(setting.value);
    if (!named)
        return badValue(setting, Tr::tr("a currency code such as USD"));
    currency = *named;
    return {};
}

QList<PolicySetting> Policy::settings() const
{
    QList<PolicySetting> settings{{currencyKey.toString(), currency.code()}};
    for (const LimitKey &limit : limitKeys)
        list(settings, limit.key, this->*limit.member);
    for (const NumberKey &number : numberKeys)
        settings.append({number.key.toString(), QString::number(this->*number.member)});
    settings.append({callBackKey.toString(), requiresCallBack ? u"required"_s : u"optional"_s});
    settings.append(
        {heldCountriesKey.toString(), heldCountries.isEmpty() ? off.toString() : heldCountries.join(u',')});
    if (!guidance.isEmpty())
        settings.append({guidanceKey, guidance});
    for (const auto &[key, member] : optionalLimitKeys) {
        if (const std::optional<Limit> &limit = this->*member)
            list(settings, key, *limit);
        else
            settings.append({key.toString(), off.toString()});
    }
    for (const VendorLimit &limit : vendorLimitsByName(*this))
        settings.append({u"%1.%2.%3"_s.arg(vendorLimitKey, limit.currency.code(), limit.vendor),
                         limit.limit.toDecimal()});
    return settings;
}

Money Policy::figureOf(const Limit &limit, Currency paidIn) const
{
    const auto own = limit.byCurrency.find(paidIn);
    return own != limit.byCurrency.end() ? own->in(paidIn, paidIn) : limit.general.in(paidIn, currency);
}

Money Policy::limitFor(const QString &vendor, Currency paidIn) const
{
    Money lowest = figureOf(amountLimit, paidIn);
    if (vendorLimits.isEmpty())
        return lowest;
    const QString key = keys::plain(vendor);

    // Another legal form or currency gets round no lowered limit, and is granted no raised one.
    for (const VendorLimit &own : vendorLimits.value(keys::vendorFamily(vendor))) {
        const Money limit = own.limit.in(paidIn, own.currency);
        if (own.key == key && own.currency == paidIn)
            return limit;
        if (limit.minorUnits < lowest.minorUnits)
            lowest = limit;
    }
    return lowest;
}

bool Policy::isLooserThan(const Policy &earlier) const
{
    const auto limitRose = [&](const LimitKey &limit) {
        return isHigherAnywhere(*this, this->*limit.member, earlier.*limit.member);
    };
    const auto numberEased = [&](const NumberKey &number) {
        const int change = this->*number.member - earlier.*number.member;
        return (change > 0 && number.looser != Looser::Lower) ||
               (change < 0 && number.looser != Looser::Higher);
    };
    const auto optionalLimitEased = [&](const OptionalLimitKey &limit) {
        const std::optional<Limit> &now = this->*limit.member;
        const std::optional<Limit> &before = earlier.*limit.member;
        return before && (!now || isHigherAnywhere(*this, *now, *before));
    };
    // Another currency changes what every amount means. Under a lower limit, more vendors have the habit of
    // being paid past it, and their splits pass.
    // Any words can tell the agent to let something pass.
    return currency != earlier.currency || guidance != earlier.guidance ||
           amountLimit != earlier.amountLimit || vendorLimits != earlier.vendorLimits ||
           std::ranges::any_of(optionalLimitKeys, optionalLimitEased) ||
           (earlier.requiresCallBack && !requiresCallBack) ||
           !std::ranges::includes(heldCountries, earlier.heldCountries) ||
           std::ranges::any_of(limitKeys, limitRose) || std::ranges::any_of(numberKeys, numberEased);
}

QList<PolicySetting> changesBetween(const Policy &from, const Policy &to)
{
    const QList<PolicySetting> before = from.settings();
    const QList<PolicySetting> after = to.settings();
    QHash<QString, QString> earlier;
    for (const PolicySetting &setting : before)
        earlier.insert(setting.key, setting.value);
    QList<PolicySetting> changed;
    for (const PolicySetting &setting : after) {
        if (earlier.take(setting.key) != setting.value)
            changed << setting;
    }
    QList<PolicySetting> changes;
    for (const PolicySetting &setting : before) {
        if (earlier.contains(setting.key))
            changes.append({setting.key, off.toString()});
    }
    changes += changed;
    return changes;
}

Json toJson(const Policy &policy)
{
    Json json = Json::object();
    for (const auto &[key, value] : policy.settings()) {
        const bool isNumber = std::ranges::find(numberKeys, key, &NumberKey::key) != numberKeys.end();
        // No key comes twice, and looking for each would take the square of their number.
        json.get_ref<Json::object_t &>().emplace_back(key.toStdString(),
                                                      isNumber ? Json(value.toInt()) : Json(value));
    }
    return json;
}

Result<Policy> policyIn(const QString &payload)
{
    // Json keeps its keys in a list, which is too slow to parse for thousands of vendor limits.
    const nlohmann::json parsed = nlohmann::json::parse(payload.toStdString(), nullptr, false);
    const auto settings = parsed.find("policy");
    Policy policy;
    if (settings == parsed.end())
        return policy;
    for (const auto &[key, value] : settings->items())
        CS_TRY(policy.set(
            {QString::fromStdString(key),
             QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump())}));
    return policy;
}

} // namespace countersign
