#pragma once

#include "core/review/AgentJob.h"
#include "core/review/Investigations.h"

/// The work behind Advisor::investigate() and Advisor::exportAs(), each in the file of its name.
namespace countersign::review {

QCoro::Task<Result<Investigation>> runInvestigation(const AgentJob &job, InvestigationRequest request);
QCoro::Task<Result<OwnExport>> runOwnExport(const AgentJob &job, OwnExportRequest request);

} // namespace countersign::review
