#pragma once

#include "core/payments/Batch.h"

namespace countersign::reports {

/// The batch's rejected payments with their reasons, as CSV for accounts payable.
QByteArray rejectedList(const Batch &batch);

} // namespace countersign::reports
