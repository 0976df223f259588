#pragma once

#include "core/payments/Payment.h"

namespace countersign {

/// The few sentences that head a log.
struct Briefing {
    QString text;
    /// Empty if code wrote the counts.
    QString model;
    /// The payments that a model's sentences are about.
    QList<PaymentId> cited;

    bool operator==(const Briefing &) const = default;
};

} // namespace countersign
