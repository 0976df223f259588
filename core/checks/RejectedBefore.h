#pragma once

#include "core/payments/Batch.h"

namespace countersign::checks {

/// For a line that brings back what an officer rejected, or held for a closer look.
Finding findingOfReturnedDebt(const PaymentRecord &stopped);

} // namespace countersign::checks
