#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// The Bank Administration Institute's report of balances and transactions.
bool looksLikeBai2(std::string_view text);
Result<void> readBai2(Attempt &attempt, std::string_view text);

} // namespace countersign::intake
