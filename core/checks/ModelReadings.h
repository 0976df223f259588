#pragma once

#include "core/payments/Payment.h"

namespace countersign::checks {

/// What an officer must know of a payment that only the model could read from `line`: that it did, and where
/// the line's own figures do not bear it out. `all` has every payment that it read, from any line.
QList<Finding> findingsOfReading(const Payment &payment, const QString &line, const QList<Payment> &all);

} // namespace countersign::checks
