#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// Australia's direct entry file.
bool looksLikeAba(std::string_view text);
Result<void> readAba(Attempt &attempt, const DecodedText &text);
Result<QByteArray> writeAba(const Selection &selection);

} // namespace countersign::intake
