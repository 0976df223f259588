#pragma once

#include "core/payments/RecoveryCase.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct Recoveries {
    /// In the order in which they began.
    QList<RecoveryCase> cases;
    Totals recovered;
    /// Of the open cases.
    Totals outstanding;
};

Future<Recoveries> listRecoveries(Workspace &workspace);

struct RecoveryRequest {
    /// A duplicate that the scan of history finds, or that an alarm says was paid twice.
    PaymentId payment = 0;
    RecoveryCase::State state = RecoveryCase::Open;
    QString reason;
    /// What came back, as a decimal in the payment's currency. Only for RecoveryCase::Recovered.
    QString amount;
    /// The credit or the refund in the ledger, if there is one.
    PaymentId credit = 0;
};

/// Opens a case, opens it again, or closes it. No more can be recovered than was paid, nor than the credit
/// has.
Future<RecoveryCase> followRecovery(Workspace &workspace, const RecoveryRequest &request);

/// The vendor's credits and refunds since the duplicate that no case has used.
Future<QList<PaymentRecord>> creditsFor(Workspace &workspace, const RecoveryCase &one);

/// Writes letterToVendor() to a file.
Future<void> saveLetter(Workspace &workspace, const QString &letter, const QString &path);

} // namespace countersign::review
