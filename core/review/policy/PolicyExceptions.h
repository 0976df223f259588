#pragma once

#include "core/payments/PolicyException.h"
#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

/// The exceptions by which officers teach the checks.
namespace countersign::review {

struct ExceptionRequest {
    static constexpr int mostDays = 366;

    PaymentId payment = 0;
    /// A finding that the payment has, and that may be expected.
    FindingKind kind = FindingKind::OverLimit;
    QString reason;
    int days = 180;
};

/// "This is expected": later payments like this one get a note in place of this finding.
/// It does not decide the payment.
Future<Proposed> expectFinding(Workspace &workspace, const ExceptionRequest &request);

/// Those that have not expired or been revoked.
Future<QList<PolicyException>> listExceptions(Workspace &workspace);
Future<void> revokeException(Workspace &workspace, qint64 id, const QString &reason);

namespace acts {
Result<Proposed> makeException(Session &session, const ExceptionRequest &request);
} // namespace acts

} // namespace countersign::review
