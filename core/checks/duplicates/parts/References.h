#pragma once

#include "core/checks/common/Line.h"
#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

/// Adds how the two references relate. A number that the two share in another place counts instead, and is
/// returned, as is a reference that both have. Otherwise it returns zero.
quint32 compareNumbers(Features &pair, const Indexed &line, const Indexed &original);

/// Whether one slip of the finger turns the one reference into the other.
bool areOneSlipApart(const Indexed &one, const Indexed &other);
/// Whether they are numbers of one series, less than a hundred apart.
bool areNeighbours(const Indexed &one, const Indexed &other);
/// Equal for references that have letters, digits and separators in the same places.
quint64 shapeOf(const Indexed &payment);

/// Whether the first character that differs has gone up a little, as a month's number does.
bool countsOn(const Indexed &earlier, const Indexed &later);

} // namespace countersign::checks
