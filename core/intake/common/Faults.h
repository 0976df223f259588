#pragma once

#include "core/base/Result.h"
#include "core/payments/Payment.h"

namespace countersign::intake {

/// A value of a bank's file, or the row that lacks it.
template <typename T>
using Readable = tl::expected<T, UnreadableRow>;

tl::unexpected<UnreadableRow> badAmount(int line, const QString &text);
tl::unexpected<UnreadableRow> badDate(int line, const QString &text);
tl::unexpected<UnreadableRow> badCurrency(int line, const QString &text);
tl::unexpected<UnreadableRow> badDirection(int line, const QString &text);
tl::unexpected<UnreadableRow> missingVendor(int line);

/// Why a bank would refuse a transfer in any of its formats. Empty if it has an amount and an account.
Message faultOfTransfer(const Payment &payment);

} // namespace countersign::intake
