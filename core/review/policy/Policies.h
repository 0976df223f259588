#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Policy.h"
#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct PolicyState {
    Policy policy;
    /// Zero for the default policy.
    int version = 0;
    /// The latest change that waits for a second person.
    Proposed proposed;
};

Future<PolicyState> showPolicy(Workspace &workspace);

/// Makes all of the changes or none. With four eyes on, changes that could loosen the policy are only
/// proposed, until another account makes the same ones. Warn before turning four eyes on.
Future<PolicyState> changePolicy(Workspace &workspace, const QList<PolicySetting> &changes);

struct PolicyTrial {
    int batches = 0;
    int lines = 0;
    /// Lines that the checks stop under the policy in force, and under the changed one.
    int stoppedNow = 0;
    int stoppedThen = 0;
    /// Each with the findings that stop it.
    QList<PaymentRecord> newlyStopped;
    QList<PaymentRecord> newlyPassed;
};

/// Runs the checks on past batches under both policies. Stores nothing.
Future<PolicyTrial> tryPolicy(Workspace &workspace, const QList<PolicySetting> &changes,
                              std::stop_token stop = {});

namespace acts {
Result<Proposed> changePolicy(Session &session, const QList<PolicySetting> &changes, const QString &why);
} // namespace acts

} // namespace countersign::review
