#pragma once

#include "core/payments/Invoice.h"

/// Terms of payment, in words.
namespace countersign::documents {

/// From XRechnung's "#SKONTO#" lines, or from a sentence.
QList<CashDiscount> discountsIn(const QString &terms);

/// Whether it says that the seller takes the money itself. An offer to do so is not that.
bool saysItIsCollected(const QString &text);
bool saysItIsPaid(const QString &text);

} // namespace countersign::documents
