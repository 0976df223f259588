#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Cause.h"
#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

#include <QHash>

namespace countersign::review {

struct Decision {
    QList<PaymentId> payments;
    /// Held takes an approved line back for a closer look or, with `overrule`, undoes a rejection.
    Status status = Status::Rejected;
    QString reason;
    /// Needed to change a payment that is not held, except to hold an approved one.
    bool overrule = false;
    /// PaymentRecord::verdict as it was on screen. The decision is refused if the findings have changed.
    QHash<PaymentId, EventId> seen;
    /// Takes back this account's own decision, which needs no reason. What someone else did since is refused.
    bool isUndo = false;
    /// What accounts payable is told of a rejection. They never see the reason.
    QString message;
    /// Of a rejection. Without one, the findings say.
    std::optional<Cause> cause;
};

/// Decides all of the payments or none, and returns them as they then stand.
/// Fails with ErrorCode::AlreadyDecided if someone else was first, and with ErrorCode::Refused if a payment
/// is locked or four eyes need another person. Overruling a rejection runs the checks again, and a finding
/// that is new leaves the payment held.
Future<QList<PaymentRecord>> decide(Workspace &workspace, const Decision &decision);

/// Does without the model for a batch's lines that are held as model_unavailable. Clears nothing else.
Future<Batch> acceptRules(Workspace &workspace, BatchId batch, const QString &reason);

/// Records that the bank sent a payment back, so that paying it again is no duplicate.
Future<Proposed> markReturned(Workspace &workspace, PaymentId id, const QString &reason);

namespace acts {
Result<Proposed> markReturned(Session &session, PaymentId id, const QString &why);
} // namespace acts

} // namespace countersign::review
