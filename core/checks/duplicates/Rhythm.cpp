#include "core/checks/duplicates/Rhythm.h"

#include <algorithm>

namespace countersign::checks {
namespace {

int medianOf(std::vector<int> values)
{
    const auto middle = values.begin() + qsizetype(values.size() - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace

std::optional<Rhythm> rhythmOf(std::vector<qint32> days, int occasions)
{
    constexpr int shortestPeriod = 5;
    // A rhythm can change, and only the present one matters.
    constexpr size_t recentOccasions = 12;
    std::ranges::sort(days, std::greater());
    std::vector<int> gaps;
    std::vector<int> counts;
    for (size_t i = 0; i < days.size() && counts.size() <= recentOccasions; ++i) {
        if (i > 0 && days[i] == days[i - 1]) {
            ++counts.back();
            continue;
        }
        counts.push_back(1);
        if (i > 0)
            gaps.push_back(days[i - 1] - days[i]);
    }
    if (gaps.empty() || int(counts.size()) < std::min<int>(occasions, recentOccasions))
        return std::nullopt;

    const int period = medianOf(gaps);
    const auto keepsTime = [&](int gap) { return std::abs(gap - period) * 3 <= period; };
    if (period < shortestPeriod || size_t(std::ranges::count_if(gaps, keepsTime)) * 3 < gaps.size() * 2)
        return std::nullopt;
    return Rhythm{period, medianOf(counts)};
}

bool isInstalmentGap(int days)
{
    return (days >= 24 && days <= 38) || (days >= 86 && days <= 96) || (days >= 178 && days <= 187);
}

} // namespace countersign::checks
