#pragma once

#include "core/intake/values/CurrencySign.h"
#include "core/payments/Money.h"

#include <tl/expected.hpp>

namespace countersign::intake {

/// digits × 10^exponent, without trailing zeros in the digits, so that equal numbers compare equal.
struct Decimal {
    qint64 digits = 0;
    int exponent = 0;

    /// The number in units of 10^-places. Empty if it is too large, or finer by more than the noise that
    /// binary arithmetic leaves in an export ("0.30000000000000004").
    std::optional<qint64> inUnits(int places) const;

    bool operator==(const Decimal &) const = default;
};

/// An amount whose decimal mark is not yet known. At least one of the two readings is there.
struct WrittenAmount {
    std::optional<Decimal> withPoint;
    std::optional<Decimal> withComma;
    bool negative = false;
    /// "CR" or "DR" after the number, which says the direction whatever the column's signs mean.
    bool markedCredit = false;
    bool markedDebit = false;
    std::optional<CurrencySign> sign;

    const std::optional<Decimal> &with(QChar mark) const { return mark == u',' ? withComma : withPoint; }
    /// Whether the decimal mark changes its value, as with "4.000".
    bool isAmbiguous() const { return withPoint && withComma && withPoint != withComma; }
};

/// Takes text in its plain form. Empty for anything but a number with its sign and currency.
std::optional<WrittenAmount> parseAmount(QStringView text);

/// The failure is a sentence that says what is wrong with the amount.
tl::expected<Money, Message> toMoney(const WrittenAmount &amount, QChar decimalMark, Currency currency);

} // namespace countersign::intake
