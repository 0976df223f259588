#pragma once

#include "core/payments/Alarm.h"
#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// The open alarms, then the open questions, each by the money at stake, and then the closed ones, newest
/// first.
Future<QList<Alarm>> listAlarms(Workspace &workspace);

/// Under four eyes, whoever released its payments is refused.
Future<Alarm> closeAlarm(Workspace &workspace, AlarmId id, const QString &reason);

/// Closes it by saying which of its candidates the entry pays, or the return brings back.
Future<Proposed> matchAlarm(Workspace &workspace, AlarmId id, const QList<PaymentId> &payments,
                            const QString &reason);

namespace acts {
/// Frees the payments that the import rejects or returns, so that paying them again is no duplicate. Adds
/// their ids to `freed`.
Result<Proposed> takeReturns(Session &session, ImportId import, const QString &why,
                             QList<PaymentId> *freed = nullptr);
} // namespace acts

} // namespace countersign::review
