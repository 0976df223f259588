#pragma once

#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

/// Stage 4: what a pair does to its line, mildest first.
enum class Repeat {
    None,
    Usual,    ///< It would be a repeat from any other vendor, which leaves a note.
    Possible, ///< It holds.
    Certain,  ///< It rejects.
};

Repeat outcomeOf(const Features &pair);

/// What left does not leave again unseen. No score, habit or setting lets such a pair pass.
bool repeatsWhatHasLeft(const Features &pair);

/// One invoice and amount twice in a file pass only where a habit says why.
bool repeatsForNoReason(const Features &pair);

/// False if outcomeOf() cannot hold the line, whatever habits are added. Working those out is the slow part.
bool isWorthWeighing(const Features &pairWithoutHabits);

} // namespace countersign::checks
