#pragma once

#include "core/base/Result.h"

#include <string_view>

namespace countersign::intake {

/// Fails for a file of a kind that is known and not read, with its name and what to export instead.
Result<void> refuseByName(std::string_view text);

} // namespace countersign::intake
