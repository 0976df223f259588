#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// The United Kingdom's Standard 18, with its labels or as data records alone.
bool looksLikeBacs(std::string_view text);
Result<void> readBacs(Attempt &attempt, const DecodedText &text);
Result<QByteArray> writeBacs(const Selection &selection);

} // namespace countersign::intake
