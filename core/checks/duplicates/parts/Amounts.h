#pragma once

#include "core/checks/common/Line.h"
#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

/// One of the features from SameAmount to SameFigure. Both amounts have one sign.
Feature relationOfAmounts(const Indexed &one, const Indexed &other);
/// The line is the original and a few whole units more. Both are in one currency.
bool addsARoundFee(const Indexed &line, const Indexed &original);

/// Adds how unlikely it is that this amount comes about by chance.
void addOddness(Features &pair, const Money &amount);

} // namespace countersign::checks
