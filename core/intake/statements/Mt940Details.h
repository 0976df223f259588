#pragma once

#include "core/payments/Payment.h"

namespace countersign::intake {

/// Takes the payee, its account, the memo and the references from the lines of a field :86:, as German and
/// Dutch banks structure it, or else as free text.
void takeMt940Details(Payment &payment, const QStringList &lines);

} // namespace countersign::intake
