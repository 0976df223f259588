#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/table/Layout.h"
#include "core/intake/table/Outline.h"
#include "core/intake/table/RowMarks.h"

namespace countersign::intake {

/// Says in plain words how the table is read, and which of its columns are ignored.
void describeReading(Preview &preview, const Outline &outline, const Layout &layout, const RowMarks &marks);

} // namespace countersign::intake
