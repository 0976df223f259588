#pragma once

#include "core/payments/Batch.h"

namespace countersign::ui {

/// Says how many of the payments have each finding about sanctions, accounts or duplicates, which nobody
/// should approve unseen. Empty if none has.
QString graveFindingsIn(const QList<PaymentRecord> &records);

} // namespace countersign::ui
