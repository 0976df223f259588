#pragma once

#include "core/checks/common/Line.h"
#include "core/checks/duplicates/Feature.h"

namespace countersign::checks {

/// The amount in thousandths of a whole unit, so that figures compare across currencies.
inline qint64 figureOf(const Indexed &payment)
{
    constexpr std::array<qint64, 4> thousandths{1000, 100, 10, 1};
    return payment->amount * thousandths[size_t(payment->currency.decimals())];
}

/// One of the features from SameAmount to SameFigure. Both amounts have one sign.
Feature relationOfAmounts(const Indexed &one, const Indexed &other);

/// Adds how unlikely it is that this amount comes about by chance.
void addOddness(Features &pair, const Money &amount);

} // namespace countersign::checks
