#pragma once

#include "core/ledger/Ledger.h"
#include "core/matching/KnownPayments.h"

namespace countersign::ledger {

Result<matching::KnownPayments> loadKnownPayments(Ledger &ledger);

} // namespace countersign::ledger
