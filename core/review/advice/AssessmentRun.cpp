#include "core/agents/finance/FinanceAgent.h"
#include "core/base/Text.h"
#include "core/review/advice/AgentRuns.h"
#include "core/review/browsing/Browsing.h"

#include <qcorofuture.h>

namespace countersign::review {
namespace {

/// What the officer must know of the lines that the agent was `given`.
QStringList warningsOfAssessment(const Batch &batch, const AssessmentWork &given, const QString &failure,
                                 int shortened)
{
    QSet<PaymentId> ids;
    for (const QList<PaymentRecord> &lines : given.linesByVendor) {
        for (const PaymentRecord &line : lines)
            ids << line.id;
    }
    QStringList warnings;
    int passedOver = 0;
    for (const PaymentRecord &line : batch.payments) {
        if (!ids.contains(line.id))
            continue;
        passedOver += line.advice == Advice() && line.status != Status::Rejected ? 1 : 0;
        if (line.advice.concern && line.isLocked() && !line.has(FindingKind::ModelConcern))
            warnings << Tr::tr("Payment %1 left before the finance agent objected to it: %2")
                            .arg(QString::number(line.id), line.advice.explanation);
    }
    if (const int waiting = batch.summary.awaitingModel; waiting > 0)
        warnings << Tr::tr("The model did not assess %n payment(s). What it did not assess stays held. %1",
                           nullptr, waiting)
                        .arg(failure)
                        .trimmed();
    else if (!failure.isEmpty() && passedOver > 0)
        warnings << Tr::tr("The model did not assess %n payment(s), which stand as they did. %1", nullptr,
                           passedOver)
                        .arg(failure);
    else if (!failure.isEmpty())
        warnings << Tr::tr("The model did not finish, but no payment waits for it. %1").arg(failure);
    if (shortened > 0)
        warnings << Tr::tr(
            "The model would not take the whole dossier of %n payment(s), and judged with less.", nullptr,
            shortened);
    return warnings;
}

} // namespace

QCoro::Task<Result<Batch>> runAssessment(const AgentJob &job, AssessmentRequest request)
{
    const Result<llm::Route> route = co_await job.routeFor(settings::Agent::Finance);
    if (!route)
        co_return fail(route.error());
    const Result<ReadingWork> unread = co_await job.call(readingWork, request.batch, request.which);
    if (!unread)
        co_return fail(unread.error());
    // All of the batch, since a waiting line's memo may quote the account of one that is done.
    Result<Batch> batch = co_await job.call(showBatch, request.batch);
    if (!batch)
        co_return batch;
    agents::Redactor redactor;
    redactor.learnAccounts(batch->payments);

    llm::Engine engine(*route, job.stop, job.memory);
    const auto store = [&](const AgentResults &results) {
        return job.call(recordAgentResults, request.batch, results);
    };
    agents::FinanceAgent agent(engine, redactor, job.lookups(), store);
    Result<void> done = co_await agent.read(*unread);
    if (!done)
        co_return fail(done.error());
    const Result<AssessmentWork> work = co_await job.call(assessmentWork, request.batch, request.which);
    if (!work)
        co_return fail(work.error());
    done = co_await agent.assess(*work, job.progress());
    if (!done)
        co_return fail(done.error());

    batch = co_await job.call(showBatch, request.batch);
    const bool wasStopped = agent.modelFailure().isEmpty() && job.stop.stop_requested();
    if (batch)
        batch->warnings += warningsOfAssessment(*batch, *work,
                                                wasStopped ? llm::Failure::cancellation().message.translated()
                                                           : agent.modelFailure(),
                                                agent.shortened());
    co_return batch;
}

} // namespace countersign::review
