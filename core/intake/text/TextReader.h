#pragma once
#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// Whether at least half of the first lines are payments in words.
bool isMostlySentences(std::string_view text, const ReadOptions &options);

/// One payment a line. A line that is not certain is listed whole, for the finance agent to try.
Result<void> readText(Attempt &attempt, std::string_view text);

Result<QByteArray> writeText(const Selection &selection);

} // namespace countersign::intake
