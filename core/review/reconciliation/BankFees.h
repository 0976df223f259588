#pragma once

#include "core/payments/StatementEntry.h"

namespace countersign::review {

/// By the bank's code, or else by a text that says so, for a small sum that went to no account.
bool isBanksFee(const Payment &entry, const StatementEntry &facts);

/// Whether `returned` is what is left of `sent` once the banks have taken their fees.
bool isLessAFee(const Money &returned, const Money &sent);

} // namespace countersign::review
