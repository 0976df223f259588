#pragma once

#include "core/payments/Batch.h"

namespace countersign {

/// A line that an officer rejected or held, or that lacks its second person, whatever has become of its
/// batch.
struct Refusal {
    PaymentRecord line;
    /// Its own batch, or the last that has replaced that one.
    BatchId latestBatch = 0;
};

} // namespace countersign
