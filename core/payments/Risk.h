#pragma once

#include "core/payments/Batch.h"

namespace countersign {

/// From 0 to 100. It rises with the money that is likely to be lost: the amount, times the likelihood that
/// any of the findings is right. Zero for a payment that nothing speaks against.
int riskOf(const PaymentRecord &record);

/// The amount times the likelihood in percent, roughly in dollars. It only ranks, and is never shown as
/// money.
double stakeOf(const Money &amount, double percent);

} // namespace countersign
