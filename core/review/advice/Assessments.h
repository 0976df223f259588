#pragma once

#include "core/agents/AgentWork.h"
#include "core/payments/AuditLog.h"
#include "core/review/workspace/Workspace.h"

/// The ledger's side of the agents' work. Nothing here lets a model approve what the checks stop.
namespace countersign::review {

enum class Unassessed {
    Waiting, ///< Those that were brought for the model. None, in a batch that was reviewed by rules alone.
    All,     ///< All that have not left, and that no officer has rejected.
};

/// What is left for the finance agent.
Future<ReadingWork> readingWork(Workspace &workspace, BatchId batch, Unassessed which);
Future<AssessmentWork> assessmentWork(Workspace &workspace, BatchId batch, Unassessed which);

/// Stores one chunk's results. An assessment clears model_unavailable. An objection adds model_concern, and
/// holds its line even if an officer has approved it meanwhile. A reading becomes a payment that is checked,
/// held as model_read, and waits to be assessed.
Future<void> recordAgentResults(Workspace &workspace, BatchId batch, const AgentResults &results);

/// Whether the lines still have the statuses and reasons that a model saw.
bool standAlike(const QList<PaymentRecord> &now, const QList<PaymentRecord> &seen);

/// Stores the summary agent's part of the log. `basis` is the batch that the agent saw: if a status has
/// changed since, only the exchanges are stored. auditLog() gives the draft back until a status changes.
Future<void> recordLogDraft(Workspace &workspace, const Batch &basis, const LogDraft &draft,
                            const QList<Exchange> &exchanges);

} // namespace countersign::review
