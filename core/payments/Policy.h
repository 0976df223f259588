#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Result.h"
#include "core/payments/Money.h"

#include <QHash>
#include <QMap>

namespace countersign {

/// A figure in the policy's currency, or in the one that it is set for.
struct Threshold {
    qint64 hundredths = 0;

    static constexpr Threshold of(qint64 wholeUnits) { return {wholeUnits * 100}; }
    /// Takes a plain amount such as 9999.50. The failure calls it by `name`.
    static Result<Threshold> from(const QString &text, const QString &name);
    QString toDecimal() const { return Money{hundredths}.toDecimal(); }
    /// The figure that is set in one currency, as it applies in another by their rough sizes.
    Money in(Currency paidIn, Currency setIn) const;

    auto operator<=>(const Threshold &) const = default;
};

/// A threshold, with other figures for currencies that have their own.
struct Limit {
    Threshold general;
    QMap<Currency, Threshold> byCurrency;

    bool operator==(const Limit &) const = default;
};

struct VendorLimit {
    QString vendor;
    Currency currency;
    Threshold limit;
    /// keys::plain() of the name.
    QString key;

    bool operator==(const VendorLimit &) const = default;
};

struct PolicySetting {
    QString key;
    QString value;

    bool operator==(const PolicySetting &) const = default;
};

struct Policy {
    static constexpr QLatin1StringView guidanceKey{"guidance"};
    /// In characters. It goes with every request.
    static constexpr int longestGuidance = 8000;

    Currency currency;
    Limit amountLimit{Threshold::of(10'000)};
    int nearLimitPercent = 1;
    int duplicateWindowDays = 7;
    /// Earlier occurrences that make something a vendor's habit.
    int habitCount = 3;
    Limit vagueMemoFrom{Threshold::of(1'000)};
    Limit unusualVendorFrom{Threshold::of(5'000)};
    Limit unusualAmountFrom{Threshold::of(1'000)};
    int unusualAmountFactor = 10;
    int unusualAmountHistory = 5;
    int splitWindowDays = 3;
    /// Only a call-back makes a new account trusted, and no approval does.
    bool requiresCallBack = false;
    /// Their codes, in alphabetical order.
    QStringList heldCountries{QStringLiteral("IR"), QStringLiteral("KP"), QStringLiteral("MM")};
    /// The company's own spending rules, in words, for the agents. No check reads them.
    QString guidance;
    /// Four eyes are off when this is empty.
    std::optional<Limit> fourEyesAbove;
    /// No payment needs an invoice when this is empty.
    std::optional<Limit> invoiceRequiredFrom;
    /// By keys::vendorFamily() of the name, and then in order of key and currency.
    QHash<QString, QList<VendorLimit>> vendorLimits;

    /// Changes one setting, such as "amount_limit", "amount_limit.JPY", "vendor_limit.Acme Corp" (in the
    /// policy's currency) or "vendor_limit.EUR.Acme Corp". The value "off" removes the last three.
    Result<void> set(const PolicySetting &setting);
    /// Every setting, in the form that set() takes.
    QList<PolicySetting> settings() const;
    /// The limit's figure for that currency, or else its general one, scaled to the currency's rough size.
    Money figureOf(const Limit &limit, Currency paidIn) const;
    /// The vendor's own limit if it has one, or else the general one.
    Money limitFor(const QString &vendor, Currency paidIn) const;
    /// False only if this policy provably stops all that `earlier` does.
    bool isLooserThan(const Policy &earlier) const;

    bool operator==(const Policy &) const = default;
};

/// The settings that turn one policy into another.
QList<PolicySetting> changesBetween(const Policy &from, const Policy &to);

Json toJson(const Policy &policy);
/// From JSON text that has toJson() under "policy".
Result<Policy> policyIn(const QString &payload);

} // namespace countersign
