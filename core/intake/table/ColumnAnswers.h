#pragma once

#include "core/intake/table/Layout.h"

#include <set>

namespace countersign::intake {

/// Puts into the layout the columns that the officer chose, and those remembered from a file of the same
/// shape. Returns the fields that this settles, also by saying that they have no column.
Result<std::set<Field>> takeColumnAnswers(Attempt &attempt, const Outline &outline, Layout &layout);

} // namespace countersign::intake
