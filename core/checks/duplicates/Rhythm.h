#pragma once

#include <QtGlobal>

#include <optional>
#include <vector>

namespace countersign::checks {

/// A charge that comes round at a steady interval, such as a rent.
struct Rhythm {
    int periodDays = 0;
    /// How many equal payments each occasion usually has.
    int perOccasion = 1;

    /// Payments that are closer together than this belong to one occasion. Runs move around weekends and
    /// holidays, so it is well short of the period.
    int occasionDays() const { return (periodDays * 11 + 19) / 20; }
};

/// The rhythm of payments on these Julian days, if at least `occasions` different days keep to one.
std::optional<Rhythm> rhythmOf(std::vector<qint32> days, int occasions);

/// Whether the gap is about a month, a quarter or half a year.
bool isInstalmentGap(int days);

} // namespace countersign::checks
