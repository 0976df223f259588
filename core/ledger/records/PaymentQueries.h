#pragma once

#include "core/ledger/Ledger.h"

/// Payments with their findings. Lists are in order of id unless they say otherwise.
namespace countersign::ledger {

/// In the order asked for. Fails with ErrorCode::NotFound if one does not exist.
Result<QList<PaymentRecord>> paymentsWithIds(Ledger &ledger, const QList<PaymentId> &ids);
Result<PaymentRecord> paymentWithId(Ledger &ledger, PaymentId id);

/// The payment, and then the same line in the batches that its batch replaced.
Result<QList<PaymentRecord>> lineageOf(Ledger &ledger, const PaymentRecord &record);

/// In the file's order.
Result<QList<PaymentRecord>> paymentsOfBatch(Ledger &ledger, BatchId batch);

/// Held or rejected payments of the batches that stand.
Result<QList<PaymentRecord>> stoppedPayments(Ledger &ledger, Status status);

/// Rejected payments of the batches that stand, whose rejection names one of these as its original.
Result<QList<PaymentRecord>> rejectedAsDuplicatesOf(Ledger &ledger, const QList<PaymentId> &originals);

Result<QHash<PaymentId, QString>> memosOf(Ledger &ledger, const QList<PaymentId> &ids);
/// Those that the import shows as paid, or of which it has the bank's last word.
Result<QList<PaymentRecord>> paymentsNamedBy(Ledger &ledger, ImportId import);
/// Those that the import rejects or returns, and that are not yet free to be paid again.
Result<QList<PaymentRecord>> returnsNotTaken(Ledger &ledger, ImportId import);
/// As they are in the batches that stand.
Result<QList<PaymentRecord>> paymentsOfRelease(Ledger &ledger, qint64 release);

struct Search {
    /// Part of the vendor, reference, memo or transfer id, or a whole amount. Empty for all.
    QString text;
    /// Only ids below this one, unless it is zero.
    PaymentId before = 0;
    int offset = 0;
    int limit = 0;
    /// The text as a decimal such as "1234.50", for a caller that knows how its user writes amounts.
    QString amount;
    /// One that is never found by its text.
    PaymentId leftOut = 0;
};

/// Payments that stand, last stored first. For reading transactions only, as the Catalogue is.
Result<QList<PaymentRecord>> searchPayments(Ledger &ledger, const Search &search);
Result<qint64> countPayments(Ledger &ledger, const Search &search);

/// Whether a line of the event's batch has had a verdict or a decision since.
Result<bool> statusChangedAfter(Ledger &ledger, const Event &since);

} // namespace countersign::ledger
