#pragma once

#include "core/intake/common/Table.h"

namespace countersign::intake {

/// Whether a JSON value beside the list states its total, its count, or the unit of its amounts.
bool statesTotal(const Remark &remark);
bool statesCount(const Remark &remark);
bool statesUnit(const Remark &remark);

} // namespace countersign::intake
