#pragma once

#include "core/payments/Batch.h"

namespace countersign::agents {

/// The payments that prose cites: "payment 12", "payments #3 and #4", "#12". A figure ("a payment 3 days
/// later") is no citation, and nor is what people wrote in one of `quotable`, or in deciding it.
QList<PaymentId> citationsIn(const QString &prose, const QList<PaymentRecord> &quotable);

} // namespace countersign::agents
