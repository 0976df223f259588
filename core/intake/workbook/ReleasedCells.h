#pragma once

#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// Visits the filled cells of a table's release, with its totals restated. Rows count from 0, and close up
/// where one is left out.
Result<void> forEachReleasedCell(const Selection &selection,
                                 const std::function<Result<void>(int row, int column, const Cell &)> &visit);

} // namespace countersign::intake
