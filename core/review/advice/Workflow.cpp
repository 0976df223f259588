#include "core/review/advice/Workflow.h"

#include "core/agents/BriefingAgent.h"
#include "core/agents/SummaryAgent.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/review/advice/AgentJob.h"
#include "core/review/advice/AgentRuns.h"
#include "core/review/advice/Assessments.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/outputs/Exporting.h"

#include <qcorofuture.h>

namespace countersign::review {

namespace {

QCoro::Task<Result<Briefing>> briefOn(const AgentJob &job, LogQuery query)
{
    const Result<OpenedLog> opened = co_await job.call(openLog, query, qsizetype(0), job.stop);
    if (!opened)
        co_return fail(opened.error());
    const PeriodLog &log = opened->log;
    if (log.stopped.count == 0 || !log.briefing.model.isEmpty())
        co_return log.briefing;
    const Result<llm::Route> route = co_await job.routeFor(settings::Agent::Summary);
    if (!route)
        co_return fail(route.error());
    llm::Engine engine(*route, job.stop, job.memory);
    QList<Exchange> exchanges;
    const Result<Briefing> briefing = llm::toResult(co_await agents::writeBriefing(engine, log, exchanges));
    const std::optional<Briefing> written = briefing ? std::optional(*briefing) : std::nullopt;
    const Result<void> recorded = co_await job.call(recordBriefing, log, written, exchanges);
    co_return recorded ? briefing : fail(recorded.error());
}

QCoro::Task<Result<AuditLog>> summariseBatch(const AgentJob &job, BatchId batchId)
{
    const Result<AuditLog> before = co_await job.call(auditLog, batchId);
    if (!before ||
        stageAfter(Stage::Officer, before->batch.summary, !job.settings.rulesOnly()) != Stage::SummaryAgent ||
        before->draft.author == LogAuthor::Agent)
        co_return before;
    const Result<llm::Route> route = co_await job.routeFor(settings::Agent::Summary);
    if (!route)
        co_return fail(route.error());

    llm::Engine engine(*route, job.stop, job.memory);
    agents::Summary summary = co_await agents::draftAuditLog(engine, *before, job.progress());
    if (summary.exchanges.isEmpty() && !job.stop.stop_requested())
        co_return before;
    // A stop leaves the log as it was, but what was sent is recorded.
    if (job.stop.stop_requested())
        summary.draft = before->draft;
    const Result<void> recorded =
        co_await job.call(recordLogDraft, before->batch, summary.draft, summary.exchanges);
    if (!recorded)
        co_return fail(recorded.error());
    // Without the agent's briefing, the log is headed by the counts, and says so.
    if (const LogQuery run{.run = batchId};
        summary.draft.author == LogAuthor::Agent && !job.stop.stop_requested())
        co_await briefOn(job, run);
    if (job.stop.stop_requested())
        co_return cancelled();
    co_return co_await job.call(auditLog, batchId);
}

} // namespace

Stage stageAfter(Stage finished, const BatchSummary &batch, bool withModel)
{
    if (batch.withdrawn)
        return Stage::Done;
    // The agent also reads typed lines that code could not, and labels a batch that was rejected whole.
    const bool awaitsAgent = batch.awaitingModel > 0 || (batch.unreadable > 0 && batch.format == "text"_L1) ||
                             (batch.rejected.count > 0 && batch.rejected.count == batch.readable.count);
    if (finished < Stage::FinanceAgent && withModel && awaitsAgent)
        return Stage::FinanceAgent;
    if (batch.held.count > 0)
        return Stage::Officer;
    return finished < Stage::SummaryAgent && withModel ? Stage::SummaryAgent : Stage::Done;
}

Workflow::Workflow(Workspace &workspace, settings::ModelSettings settings, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_settings(std::move(settings)),
      m_memory(std::make_shared<llm::AbilityMemory>())
{
}

Workflow::~Workflow()
{
    m_closing.request_stop();
}

AgentJob Workflow::job(const QString &activity, std::stop_token stop) const
{
    return {&m_workspace, m_settings, m_typedKey, m_memory, activity, std::move(stop), m_closing.get_token()};
}

Future<Batch> Workflow::assess(BatchId batch, Unassessed which, std::stop_token stop)
{
    return job(tr("The finance agent is assessing the payments"), std::move(stop))
        .start(runAssessment, AssessmentRequest{batch, which});
}

Future<AuditLog> Workflow::summarise(BatchId batch, std::stop_token stop)
{
    return job(tr("The summary agent is drafting the audit log"), std::move(stop))
        .start(summariseBatch, batch);
}

Future<Briefing> Workflow::brief(const LogQuery &query, std::stop_token stop)
{
    return job(tr("The summary agent is writing the briefing"), std::move(stop)).start(briefOn, query);
}

Future<Investigation> Workflow::investigate(const InvestigationRequest &request, std::stop_token stop)
{
    return job(tr("Reading the case"), std::move(stop)).start(runInvestigation, request);
}

Future<OwnExport> Workflow::exportAs(const OwnExportRequest &request, std::stop_token stop)
{
    return job(tr("The summary agent is writing the batch in your schema"), std::move(stop))
        .start(runOwnExport, request);
}

} // namespace countersign::review
