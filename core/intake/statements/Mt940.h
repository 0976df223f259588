#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// SWIFT's statement, and its interim report MT942.
bool looksLikeMt940(std::string_view text);
Result<void> readMt940(Attempt &attempt, std::string_view text);

} // namespace countersign::intake
