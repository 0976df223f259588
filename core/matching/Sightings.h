#pragma once

#include "core/matching/KnownPayments.h"

namespace countersign::matching {

/// One payment is one fact, though the ERP's paid list and the bank's statement show it a few days apart. A
/// row of history that shows what an earlier import has shown is no payment of its own if the two share a
/// number. Otherwise it may be another payment after all, so it stays a possible original, but is no credit
/// and makes no habit.
void countEachPaymentOnce(KnownPayments &known);

} // namespace countersign::matching
