#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// Reads an ACH file as its originator sees it: a credit entry is a payment, and a debit entry is negative.
/// One with returns or notifications of change is the bank's answer.
Result<void> readNacha(Attempt &attempt, const DecodedText &text);
Result<QByteArray> writeNacha(const Selection &selection);

} // namespace countersign::intake
