#pragma once

#include "core/checks/common/Line.h"

namespace countersign::checks {

/// An earlier payment that may have settled the same debt as a line.
struct Match {
    static constexpr int certain = 100;

    Indexed original;
    /// From 50, worth a look, to `certain`. Only a certain match rejects.
    int score = 0;
    /// Ends the finding's sentence: "with two characters of the reference swapped".
    Message how;
    /// Further payments that belong to it, such as the other parts of a whole.
    QList<PaymentId> alongWith;
};

/// One finding that describes the best match and names the others. Empty if there are no matches.
std::optional<Finding> findingFrom(const Indexed &line, std::vector<Match> matches);

} // namespace countersign::checks
