#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/RecoveryCase.h"

namespace countersign::ledger {

struct RecoveryStep {
    PaymentId duplicate = 0;
    PaymentId original = 0;
    RecoveryCase::State state = RecoveryCase::Open;
    QString why;
    /// What came back with this step, and the credit that shows it, if one was named.
    Money amount;
    PaymentId credit = 0;
    /// These are the event's.
    QString officer;
    QDateTime time;
    EventId event = 0;
};

Result<void> storeRecoveryStep(Ledger &ledger, const RecoveryStep &step);
/// Oldest first.
Result<QList<RecoveryStep>> recoverySteps(Ledger &ledger);
/// What the steps add up to, in the order in which the cases began.
Result<QList<RecoveryCase>> recoveryCases(Ledger &ledger);

} // namespace countersign::ledger
