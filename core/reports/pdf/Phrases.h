#pragma once

#include "core/payments/Batch.h"

namespace countersign::reports {

/// Paper travels, so it gives times in UTC.
QString utcText(const QDateTime &time);
/// Empty while it is held.
QString deciderOf(const PaymentRecord &record);
/// The status, and what has happened since.
QString standingOf(const PaymentRecord &record);

} // namespace countersign::reports
