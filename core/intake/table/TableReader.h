#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/table/Outline.h"

namespace countersign::intake {

using Tables = std::vector<std::shared_ptr<const Table>>;

/// Finds the columns, then the notation, then reads each row.
Result<void> readTable(Attempt &attempt, const std::shared_ptr<const Table> &table, const Outline &outline);

/// Reads the one sheet or list that holds payments, and asks if several do.
Result<void> readOneOf(Attempt &attempt, const Tables &tables);

/// Refuses a JSON document with what may be a payment beside its list, since a release would take that along.
Result<void> requireNoStrayAmount(const Table &table);

} // namespace countersign::intake
