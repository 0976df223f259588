#pragma once

#include "core/checks/common/Line.h"

namespace countersign::checks {

/// A charge that comes round at a steady interval, such as a rent.
struct Rhythm {
    int periodDays = 0;
    /// How many equal payments each occasion usually has.
    int perOccasion = 1;
};

/// The rhythm of payments on these Julian days, if at least `occasions` different days keep to one.
std::optional<Rhythm> rhythmOf(std::vector<qint32> days, int occasions);

/// The one that an officer vouches for by expecting a payment of that day: as it followed the one before it.
Rhythm rhythmExpectedOn(QDate day, std::span<const Indexed> series);

/// Whether the line is the one payment that is due after `series`, and names no period that one of them
/// named.
bool isNextInstalment(const Indexed &line, std::span<const Indexed> series, Rhythm rhythm);

/// Whether the gap is about one or two months, a quarter, half a year or a year.
bool isPeriod(int days);

inline int daysApart(const Indexed &one, const Indexed &other)
{
    return std::abs(one->date - other->date);
}

/// From here on, the names of months and a short numbering come round again.
constexpr int aboutAYear = 300;

} // namespace countersign::checks
