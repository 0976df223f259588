#pragma once

#include "core/payments/Finding.h"

#include <array>

namespace countersign {

/// Why a payment was stopped, as the risk team counts it.
enum class Cause { Duplicate, Fraud, Error, Other };

inline constexpr std::array allCauses{Cause::Duplicate, Cause::Fraud, Cause::Error, Cause::Other};

/// The stable spelling that the ledger and scripts see. Empty for none.
QString nameOf(std::optional<Cause> cause);
std::optional<Cause> causeNamed(QStringView name);
QString titleOf(Cause cause);

/// For a rejection whose officer named no cause. A model's objection suggests none.
Cause causeSuggestedBy(const QList<Finding> &findings);

} // namespace countersign
