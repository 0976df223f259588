#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Period.h"

namespace countersign::review {

/// Which of a batch's approved lines a release would take now. A line stays behind if the bank would refuse
/// it, or if it is a credit that would give its vendor a negative sum.
struct Departure {
    QList<PaymentRecord> leaving;
    Tally tally;
    /// The first and the last of their dates.
    Period days;
    /// What stays behind, and why.
    QStringList warnings;
};

Departure departureOf(const Batch &batch);

} // namespace countersign::review
