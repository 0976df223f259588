#pragma once

#include "core/review/advice/AgentJob.h"
#include "core/review/advice/Assessments.h"
#include "core/review/advice/Investigations.h"

/// The work behind Workflow::assess(), investigate() and exportAs(), each in the file of its name.
namespace countersign::review {

struct AssessmentRequest {
    BatchId batch = 0;
    Unassessed which = Unassessed::Waiting;
};

QCoro::Task<Result<Batch>> runAssessment(const AgentJob &job, AssessmentRequest request);
QCoro::Task<Result<Investigation>> runInvestigation(const AgentJob &job, InvestigationRequest request);
QCoro::Task<Result<OwnExport>> runOwnExport(const AgentJob &job, OwnExportRequest request);

} // namespace countersign::review
