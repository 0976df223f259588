#pragma once

#include "core/intake/table/Layout.h"

namespace countersign::intake {

struct ColumnSample;

bool holdsOnlyZeros(const ColumnSample &sample);
/// The column that says that nothing is left to pay of any bill, if there is one.
std::optional<int> columnOfNothingOwed(const Outline &outline, const Layout &layout);

/// A list of bills has the whole bill, what was paid and what is still due, and any of them may head the
/// chosen amount column. Returns another column that may hold what is to leave now. `runnerUp` is the column
/// with the next best name for an amount, or Layout::none.
std::optional<int> rivalAmountColumn(const Outline &outline, const Layout &layout, int runnerUp);

} // namespace countersign::intake
