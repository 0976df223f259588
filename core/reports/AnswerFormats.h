#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/LedgerAnswer.h"
#include "core/reports/sheets/Sheet.h"

namespace countersign::reports {

/// Each row is an array in the order of the columns. Money is a decimal string.
Json toJson(const LedgerAnswer &answer);

/// Text that is a date becomes a real one.
Sheet sheetOf(const AnswerTable &table);

} // namespace countersign::reports
