#pragma once

#include "core/intake/table/Layout.h"
#include "core/intake/table/Outline.h"

namespace countersign::intake {

/// What a balance beside the amounts shows, whether the oldest row comes first or last.
enum class BalanceProof {
    None,
    AddsAmounts, ///< A negative amount lowers it.
    SubtractsAmounts,
    GoesBothWays, ///< Amounts of one sign raise it and lower it.
};

BalanceProof proofOfBalance(const Outline &outline, const Layout &layout, QChar decimalMark);

} // namespace countersign::intake
