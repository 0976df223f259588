#pragma once

#include "core/payments/Proposal.h"
#include "core/review/workspace/Workspace.h"

/// Under four eyes, an act that could free a line is only proposed. It takes effect when a second person does
/// the same, or accepts it. The namespace `acts` has each within a transaction, beside its public form.
namespace countersign::review {

/// Those that wait, oldest first.
Future<QList<Proposal>> listProposals(Workspace &workspace);

/// Does what was proposed. Fails with ErrorCode::Refused for whoever proposed it.
Future<void> acceptProposal(Workspace &workspace, EventId id, const QString &reason);

/// Whoever proposed it may also take it back.
Future<void> refuseProposal(Workspace &workspace, EventId id, const QString &reason);

} // namespace countersign::review
