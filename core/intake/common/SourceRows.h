#pragma once

#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// Finds stored payments in a reading of their source, which a later version may read otherwise. Each gives
/// its place among the reading's payments, or nothing if its row is not there with the payee, amount and
/// account that were stored. No two get the same place.
QList<std::optional<qsizetype>> placesIn(const Reading &reading, const QList<Payment> &stored);

} // namespace countersign::intake
