#pragma once

#include "core/checks/duplicates/parts/Feature.h"
#include "core/intake/common/Preview.h"

namespace countersign::test {

/// A line of a run, and a payment that the detector compares it with.
struct Pair {
    /// In the run's file.
    int line = 0;
    /// History counts from 1, and the run goes on from there.
    PaymentId original = 0;
    checks::Features features;
};

/// All that stage 1 finds, with all that stage 2 says of it, under the default policy. `history` may be
/// empty.
std::vector<Pair> pairsOf(const intake::Source &history, const intake::Source &run);

} // namespace countersign::test
