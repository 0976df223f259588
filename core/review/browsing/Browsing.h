#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Exchange.h"
#include "core/payments/Step.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Held payments that are best decided together.
struct Case {
    enum class Kind {
        Single,
        Related, ///< A pair, or the parts of a split.
        Routine, ///< All of a batch's lines that are held only for the limit and are usual for their vendor.
    };

    Kind kind = Kind::Single;
    QList<PaymentRecord> payments;
    /// The highest among its payments.
    int score = 0;
    int risk = 0;

    /// All of its payments do.
    bool isWaiting() const;
    /// That of the payment that has been held longest.
    qint64 ageOn(QDate day) const;
};

/// Groups the held ones among these payments, riskiest first, and those that wait last.
QList<Case> casesOf(const QList<PaymentRecord> &payments);

/// Every held payment of batches that stand, in order of id. Of all companies unless one is named.
Future<QList<PaymentRecord>> pendingPayments(Workspace &workspace, const QString &entity = {});

/// The paying companies that reviewed payments name.
Future<QStringList> listEntities(Workspace &workspace);

/// Newest first.
Future<QList<BatchSummary>> listBatches(Workspace &workspace);
Future<Batch> showBatch(Workspace &workspace, BatchId batch);

/// In the order asked for. Fails with ErrorCode::NotFound if one does not exist.
Future<QList<PaymentRecord>> showPayments(Workspace &workspace, const QList<PaymentId> &ids);

struct PaymentQuery {
    /// Part of the vendor, reference, memo or transfer id, in any letter case, or a whole amount.
    QString text;
    /// For the next page: the last id of the page before.
    PaymentId before = 0;
    int limit = 200;
    /// The text as a decimal such as "1234.50", if it is an amount in the user's own notation.
    QString amount;
};

/// Imported and reviewed payments that stand, last stored first.
Future<QList<PaymentRecord>> searchPayments(Workspace &workspace, const PaymentQuery &query);

/// Searches first read every payment into memory. This does a short part of that, so that other
/// reads can come in between. True once nothing is left.
Future<bool> prepareSearches(Workspace &workspace);

/// All that happened to a payment, oldest first.
Result<QList<Step>> trailOf(ledger::Ledger &ledger, PaymentId id);
Future<QList<Step>> paymentTrail(Workspace &workspace, PaymentId id);

/// Every exchange with a model that the payment was part of, oldest first.
Future<QList<Exchange>> paymentTranscript(Workspace &workspace, PaymentId id);

} // namespace countersign::review
