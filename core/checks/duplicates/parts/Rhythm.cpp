#include "core/checks/duplicates/parts/Rhythm.h"

namespace countersign::checks {
namespace {

constexpr int shortestPeriod = 5;
constexpr int usualPeriod = 30;
/// A rhythm can change, and only the present one matters.
constexpr size_t recentOccasions = 12;
// In percent of the period. Runs move around weekends and holidays, and one that follows a late one comes
// sooner still.
constexpr int mostStray = 33;
constexpr int soonest = 80;
constexpr int soonestAfterALateOne = 55;
constexpr int latest = 250;
/// The percentage of gaps that keep time in a rhythm.
constexpr size_t leastOnTime = 66;

int medianOf(std::vector<int> values)
{
    const auto middle = values.begin() + qsizetype(values.size() - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Whether the line has the label of a recent payment, where each occasion has had a label of its own.
template <typename Label>
bool repeatsALabel(const Indexed &line, std::span<const Indexed> nearestFirst, Label label)
{
    std::vector<Indexed> recent;
    std::ranges::copy_if(nearestFirst.first(std::min(nearestFirst.size(), recentOccasions)),
                         std::back_inserter(recent),
                         [&](const Indexed &payment) { return daysApart(line, payment) < aboutAYear; });
    const auto shareOne = [&](const Indexed &one, const Indexed &next) {
        return one->date != next->date && label(one) == label(next);
    };
    return label(line) != 0 && recent.size() > 1 &&
           std::ranges::adjacent_find(recent, shareOne) == recent.end() &&
           std::ranges::count(recent, label(line), label) > 0;
}

} // namespace

std::optional<Rhythm> rhythmOf(std::vector<qint32> days, int occasions)
{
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
    const auto keepsTime = [&](int gap) { return std::abs(gap - period) * 100 <= period * mostStray; };
    if (period < shortestPeriod ||
        size_t(std::ranges::count_if(gaps, keepsTime)) * 100 < gaps.size() * leastOnTime)
        return std::nullopt;
    return Rhythm{period, medianOf(counts)};
}

Rhythm rhythmExpectedOn(QDate day, std::span<const Indexed> series)
{
    // Nothing is charged more often than weekly, so a closer repeat shows no period.
    constexpr int shortestPeriod = 7;
    std::optional<int> period;
    for (const Indexed &payment : series) {
        if (const int gap = int(payment.date().daysTo(day)); gap >= shortestPeriod)
            period = std::min(gap, period.value_or(gap));
    }
    return {period.value_or(usualPeriod)};
}

bool isNextInstalment(const Indexed &line, std::span<const Indexed> series, Rhythm rhythm)
{
    std::vector<Indexed> nearest(series.begin(), series.end());
    std::ranges::stable_sort(nearest, {}, [&](const Indexed &payment) { return daysApart(line, payment); });
    const auto within = [&](int percent) {
        return std::ranges::count_if(nearest, [&](const Indexed &payment) {
            return daysApart(line, payment) * 100 < rhythm.periodDays * percent;
        });
    };
    const bool followsALateOne = within(soonestAfterALateOne) < rhythm.perOccasion &&
                                 within(100 + soonest) < qsizetype(2) * rhythm.perOccasion &&
                                 std::ssize(nearest) > rhythm.perOccasion;
    return (within(soonest) < rhythm.perOccasion || followsALateOne) && within(latest) > 0 &&
           !repeatsALabel(line, nearest, [](const Indexed &of) { return qint64(of->memo); }) &&
           !repeatsALabel(line, nearest, [](const Indexed &of) { return qint64(of->invoiceDate); });
}

bool isPeriod(int days)
{
    constexpr auto periods =
        std::to_array<std::pair<int, int>>({{24, 38}, {58, 63}, {86, 96}, {178, 187}, {355, 375}});
    return std::ranges::any_of(periods,
                               [&](auto period) { return days >= period.first && days <= period.second; });
}

} // namespace countersign::checks
