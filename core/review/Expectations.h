#pragma once

#include "core/payments/Expectation.h"
#include "core/review/Workspace.h"

/// The exceptions by which officers teach the checks.
namespace countersign::review {

struct ExpectationRequest {
    static constexpr int mostDays = 366;

    PaymentId payment = 0;
    /// A finding that the payment has, and that canBeExpected().
    FindingKind kind = FindingKind::OverLimit;
    QString reason;
    int days = 180;
};

/// "This is expected": later payments like this one get a note in place of this finding.
/// It does not decide the payment.
Future<Expectation> expectFinding(Workspace &workspace, const ExpectationRequest &request);

/// Those that have not expired or been revoked.
Future<QList<Expectation>> listExpectations(Workspace &workspace);
Future<void> revokeExpectation(Workspace &workspace, qint64 id, const QString &reason);

} // namespace countersign::review
