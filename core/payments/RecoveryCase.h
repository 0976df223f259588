#pragma once

#include "core/payments/Batch.h"

namespace countersign {

/// Money that was paid twice, and what has been done to get it back.
struct RecoveryCase {
    enum State { Open, Recovered, Dismissed };

    /// The later payment, by whose id the case goes.
    PaymentRecord duplicate;
    PaymentRecord original;
    State state = Open;
    Money recovered;
    /// The credits or refunds that brought it back, where an officer named them.
    QList<PaymentId> credits;
    /// Of its last step.
    QString reason;
    QString officer;
    QDateTime time;

    Money outstanding() const
    {
        return {duplicate.payment.amount.minorUnits - recovered.minorUnits, recovered.currency};
    }
};

/// The stable spelling that scripts see.
QString nameOf(RecoveryCase::State state);
QString titleOf(RecoveryCase::State state);

} // namespace countersign
