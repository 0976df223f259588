#pragma once

#include "core/base/Result.h"
#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// A file of plain text that is meant to be read as it stands.
Result<QString> readProse(const Source &source);

} // namespace countersign::intake
