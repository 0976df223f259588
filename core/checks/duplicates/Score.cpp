#include "core/checks/duplicates/Score.h"

#include "core/checks/duplicates/Weights.h"
#include <algorithm>
#include <cmath>
#include <ranges>

namespace countersign::checks {
namespace {

static_assert(weights.size() == size_t(Feature::NextInstalment) + 1 && weights.size() <= Features::capacity);
static_assert(std::ranges::equal(weights, std::views::iota(size_t(0), weights.size()), {},
                                 [](const Weight &weight) { return size_t(weight.feature); }));
static_assert(std::ranges::none_of(weights, [](const Weight &weight) {
    return weight.feature >= Feature::ReferenceOfManyVendors && weight.points > 0;
}));

constexpr int scoreOfEvenOdds = 40;
constexpr double pointsPerLogOdds = 10;

} // namespace

int pointsOf(Feature feature)
{
    return weights[size_t(feature)].points;
}

int scoreOf(const Features &pair)
{
    int score = startingPoints;
    pair.forEach([&](Feature feature) { score += pointsOf(feature); });
    return score;
}

int likelihoodOf(int score)
{
    constexpr int nearlyCertain = 95;
    const double percent = 100 / (1 + std::exp((scoreOfEvenOdds - score) / pointsPerLogOdds));
    return std::clamp(int(std::lround(percent)), 1, nearlyCertain);
}

} // namespace countersign::checks
