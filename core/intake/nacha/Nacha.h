#pragma once
#include "core/intake/common/Selection.h"

namespace countersign::intake {

/// Reads an ACH file as its originator sees it: a credit entry is a payment, and a debit entry is negative.
Result<void> readNacha(Attempt &attempt, std::string_view text);

Result<QByteArray> writeNacha(const Selection &selection);

} // namespace countersign::intake
