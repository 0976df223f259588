#pragma once

#include "core/checks/duplicates/Candidate.h"
#include "core/checks/duplicates/Outcome.h"

namespace countersign::checks {

struct Match {
    Candidate candidate;
    Repeat outcome = Repeat::None;
    int score = 0;
};

/// Stage 5: one finding that says what weighed most in the best match, and names the others. Empty if there
/// are no matches.
std::optional<Finding> explain(const Indexed &line, std::vector<Match> matches);

} // namespace countersign::checks
