#pragma once

#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

/// Stage 3. From this score on, a pair holds its line.
constexpr int holdingScore = 0;

int pointsOf(Feature feature);
int scoreOf(const Features &pair);

/// In percent. It is set so that few of the pairs just above the holding score are duplicates, as on real
/// ledgers.
int likelihoodOf(int score);

} // namespace countersign::checks
