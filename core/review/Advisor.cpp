#include "core/review/Advisor.h"

#include "core/agents/FinanceAgent.h"
#include "core/agents/SummaryAgent.h"
#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/review/Assessments.h"
#include "core/review/Browsing.h"
#include "core/review/Exporting.h"
#include "core/settings/Connection.h"

#include <QPointer>

#include <qcorofuture.h>

namespace countersign::review {

namespace {

/// What a coroutine keeps of its Advisor, which may be gone by the time it resumes.
struct Job {
    QPointer<Workspace> workspace;
    settings::ModelSettings settings;
    std::shared_ptr<llm::AbilityMemory> memory;
    BatchId batch = 0;
    std::stop_token stop;
    agents::Progress progress;

    /// Starts a use case, unless the workspace has been closed.
    template <typename UseCase, typename... Arguments>
    auto call(UseCase useCase, const Arguments &...arguments) const
    {
        using Pending = decltype(useCase(*workspace, arguments...));
        using Finished = decltype(Pending().result());
        return workspace ? useCase(*workspace, arguments...)
                         : QtFuture::makeReadyFuture(Finished(cancelled()));
    }
};

agents::Lookups lookupsFor(const Job &job)
{
    return {[&job](const auto &...arguments) { return job.call(vendorHistory, arguments...); },
            [&job](const auto &...arguments) { return job.call(matchingPayments, arguments...); }};
}

/// Returns why the model failed, or an empty string.
QCoro::Task<Result<QString>> runFinanceAgent(const Job &job)
{
    const Result<llm::Route> route = co_await settings::routeFor(job.settings, settings::Agent::Finance);
    if (!route)
        co_return fail(route.error());
    const Result<AssessmentWork> work = co_await job.call(assessmentWork, job.batch);
    if (!work)
        co_return fail(work.error());
    // All of the batch, since a waiting line's memo may quote the account of one that is done.
    const Result<Batch> batch = co_await job.call(showBatch, job.batch);
    if (!batch)
        co_return fail(batch.error());
    agents::Redactor redactor;
    redactor.learnAccounts(batch->payments);

    llm::Engine engine(*route, job.stop, job.memory);
    const auto store = [&job](const AgentResults &results) {
        return job.call(recordAgentResults, job.batch, results);
    };
    agents::FinanceAgent agent(engine, *work, redactor, lookupsFor(job), store);
    co_return co_await agent.run(job.settings.parallelRequestsInForce(), job.progress);
}

QCoro::Task<Result<Batch>> assessBatch(const Job &job)
{
    const Result<QString> failure = co_await runFinanceAgent(job);
    if (!failure)
        co_return fail(failure.error());
    Result<Batch> batch = co_await job.call(showBatch, job.batch);
    if (!batch)
        co_return batch;
    if (const int waiting = batch->summary.awaitingModel; waiting > 0) {
        const QString why =
            failure->isEmpty() && job.stop.stop_requested() ? llm::Failure::cancellation().message : *failure;
        batch->warnings +=
            Tr::tr("The model did not assess %n payment(s), and they stay held. %1", nullptr, waiting)
                .arg(Recorded::translated(why))
                .trimmed();
    } else if (!failure->isEmpty()) {
        batch->warnings += Tr::tr("The model did not finish, but no payment waits for it. %1")
                               .arg(Recorded::translated(*failure));
    }
    co_return batch;
}

QCoro::Task<Result<AuditLog>> summariseBatch(const Job &job)
{
    const Result<AuditLog> before = co_await job.call(auditLog, job.batch);
    if (!before || job.settings.rulesOnly() || before->batch.summary.held.count > 0 ||
        before->batch.summary.withdrawn || before->draft.author == LogAuthor::Agent)
        co_return before;
    const Result<llm::Route> route = co_await settings::routeFor(job.settings, settings::Agent::Summary);
    if (!route)
        co_return fail(route.error());

    llm::Engine engine(*route, job.stop, job.memory);
    agents::Summary summary =
        co_await agents::draftAuditLog(engine, *before, job.settings.parallelRequestsInForce(), job.progress);
    if (summary.exchanges.isEmpty() && !job.stop.stop_requested())
        co_return before;
    // A stop leaves the log as it was, but what was sent is recorded.
    if (job.stop.stop_requested())
        summary.draft = before->draft;
    const Result<void> recorded =
        co_await job.call(recordLogDraft, before->batch, summary.draft, summary.exchanges);
    if (!recorded)
        co_return fail(recorded.error());
    if (job.stop.stop_requested())
        co_return cancelled();
    co_return co_await job.call(auditLog, job.batch);
}

template <typename T>
using Work = QCoro::Task<Result<T>> (*)(const Job &);

template <typename T>
QCoro::Task<> perform(Work<T> work, Job job, std::stop_token closing, QString activity,
                      QPromise<Result<T>> promise)
{
    std::stop_source either;
    const auto stopEither = [&either] { either.request_stop(); };
    const std::stop_callback onStop(std::exchange(job.stop, either.get_token()), stopEither);
    const std::stop_callback onClosing(closing, stopEither);
    job.progress = [&](qsizetype done, qsizetype total) {
        promise.setProgressValueAndText(int(100 * done / total), activity);
    };
    promise.start();
    promise.setProgressRange(0, 100);
    promise.setProgressValueAndText(1, activity);
    promise.addResult(co_await work(job));
    promise.finish();
}

template <typename T>
Future<T> start(Work<T> work, const Job &job, const std::stop_source &closing, const QString &activity)
{
    QPromise<Result<T>> promise;
    Future<T> future = promise.future();
    perform(work, job, closing.get_token(), activity, std::move(promise));
    return future;
}

} // namespace

Advisor::Advisor(Workspace &workspace, settings::ModelSettings settings, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_settings(std::move(settings)),
      m_memory(std::make_shared<llm::AbilityMemory>())
{
}

Advisor::~Advisor()
{
    m_closing.request_stop();
}

Future<Batch> Advisor::assess(BatchId batch, std::stop_token stop)
{
    return start(assessBatch, {&m_workspace, m_settings, m_memory, batch, std::move(stop)}, m_closing,
                 tr("The finance agent is assessing the payments"));
}

Future<AuditLog> Advisor::summarise(BatchId batch, std::stop_token stop)
{
    return start(summariseBatch, {&m_workspace, m_settings, m_memory, batch, std::move(stop)}, m_closing,
                 tr("The summary agent is drafting the audit log"));
}

} // namespace countersign::review
