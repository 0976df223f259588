#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Policy.h"

/// Each fails with the message that tells the officer why they may not go on.
namespace countersign::review {

/// The reason without the space around it.
Result<QString> requireReason(const QString &reason);

/// The batch, unless it was withdrawn or replaced.
Result<Batch> standingBatch(ledger::Ledger &ledger, BatchId batch);

Result<void> requireUnlocked(const PaymentRecord &record);

/// The payment, and then the same line in the batches that its batch replaced.
Result<QList<PaymentRecord>> lineageOf(ledger::Ledger &ledger, const PaymentRecord &record);

/// Whether four eyes keep whoever brought the payment from approving it.
bool needsSecondPerson(const PaymentRecord &record, const Policy &policy);

/// Refuses the account that brought the payment.
Result<void> requireSecondPerson(ledger::Ledger &ledger, const PaymentRecord &record);

} // namespace countersign::review
