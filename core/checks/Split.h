#pragma once

#include "core/checks/common/Line.h"

#include <QSet>

namespace countersign::checks {

/// Finds parts under the limit that together pass it, against the vendor's habit.
/// `lines` are all of one vendor. Payments in `repeats` are duplicates, not further parts.
QHash<PaymentId, Finding> findSplits(std::span<const Line> lines, const QSet<PaymentId> &repeats);

} // namespace countersign::checks
