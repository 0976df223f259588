#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// Open Financial Exchange and Quicken's QFX, as SGML, as XML, or as the mixture that some banks write.
bool looksLikeOfx(std::string_view text);
Result<void> readOfx(Attempt &attempt, std::string_view text);

} // namespace countersign::intake
