#pragma once

#include "core/agents/team/CaseFile.h"
#include "core/review/advice/OwnSchema.h"
#include "core/review/workspace/Workspace.h"

/// The ledger's side of an investigation. Workflow::investigate() runs one.
namespace countersign::review {

struct InvestigationRequest {
    PaymentId payment = 0;
    /// For the report, in place of ours.
    std::optional<OwnSchema> schema;
    /// What the officer wants to know besides. The team then gets the earlier reports too.
    QString question;
};

/// Refuses imported history, which was never a case.
Future<agents::CaseFile> caseFile(Workspace &workspace, const InvestigationRequest &request);

/// Gives it back with its time and actor.
Future<Investigation> recordInvestigation(Workspace &workspace, BatchId batch,
                                          const Investigation &investigation);

/// The reports that are kept with a payment, and with the same line in batches that were replaced.
/// Newest first.
Future<QList<Investigation>> investigationsOf(Workspace &workspace, PaymentId id);

/// Writes the report as `investigate --json` prints it.
Future<void> saveInvestigation(Workspace &workspace, const Investigation &investigation, const QString &path);

} // namespace countersign::review
