#pragma once

#include "core/checks/common/Line.h"
#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

/// A payment that a line may repeat. Each stage adds to it.
struct Candidate {
    Indexed original;
    Features features;
    /// Further payments that belong to it, such as the other parts of a whole.
    QList<PaymentId> alongWith;
    /// The hash of the number that the two share, or zero.
    quint32 sharedNumber = 0;
};

} // namespace countersign::checks
