#pragma once

#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// A mistyped year, or an ERP's empty date, takes a payment out of every window of days.
QList<Doubt> strayDatesIn(const Reading &reading, const ReadOptions &options);

} // namespace countersign::intake
