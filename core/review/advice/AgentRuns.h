#pragma once

#include "core/review/advice/AgentJob.h"
#include "core/review/advice/Investigations.h"

/// The work behind Workflow::investigate() and Workflow::exportAs(), each in the file of its name.
namespace countersign::review {

QCoro::Task<Result<Investigation>> runInvestigation(const AgentJob &job, InvestigationRequest request);
QCoro::Task<Result<OwnExport>> runOwnExport(const AgentJob &job, OwnExportRequest request);

} // namespace countersign::review
