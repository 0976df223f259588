#pragma once

#include "core/agents/Chunks.h"
#include "core/agents/Inspector.h"
#include "core/agents/PaymentTools.h"
#include "core/base/Barrier.h"
#include "core/review/workspace/Workspace.h"
#include "core/settings/ModelSettings.h"

#include <QPointer>
#include <QTimer>

namespace countersign::review {

/// What a coroutine keeps of its Workflow, which may be gone by the time it resumes.
struct AgentJob {
    QPointer<Workspace> workspace;
    settings::ModelSettings settings;
    /// One that is not saved yet.
    QString typedKey;
    std::shared_ptr<llm::AbilityMemory> memory;
    QString activity;
    /// While the work runs, `closing` stops this too.
    std::stop_token stop;
    std::stop_token closing;
    std::function<void(int percent, const QString &text)> report;

    /// Runs `work` in this thread's event loop.
    template <typename T, typename Request>
    Future<T> start(QCoro::Task<Result<T>> (*work)(const AgentJob &, Request), Request request) const
    {
        QPromise<Result<T>> promise;
        Future<T> future = promise.future();
        perform(*this, work, std::move(request), std::move(promise));
        return future;
    }

    /// Starts a use case, unless the workspace has been closed.
    template <typename UseCase, typename... Arguments>
    auto call(UseCase useCase, const Arguments &...arguments) const
    {
        using Pending = decltype(useCase(*workspace, arguments...));
        using Finished = decltype(Pending().result());
        return workspace ? useCase(*workspace, arguments...)
                         : QtFuture::makeReadyFuture(Finished(cancelled()));
    }

    // The job must outlive these.
    /// The agent's models, if this officer may record what is sent to them.
    QCoro::Task<Result<llm::Route>> routeFor(settings::Agent agent) const;
    agents::Progress progress() const;
    agents::Lookups lookups() const;
    agents::FindPayments finder() const;

private:
    template <typename T, typename Request>
    static QCoro::Task<> perform(AgentJob job, QCoro::Task<Result<T>> (*work)(const AgentJob &, Request),
                                 Request request, QPromise<Result<T>> promise)
    {
        std::stop_source either;
        const auto stopEither = [&either] { either.request_stop(); };
        const std::stop_callback onStop(std::exchange(job.stop, either.get_token()), stopEither);
        const std::stop_callback onClosing(job.closing, stopEither);
        promise.start();
        promise.setProgressRange(0, 100);
        promise.setProgressValueAndText(1, job.activity);
        // A promise drops a report that comes within 40 ms of the last, and the next may be minutes away.
        QTimer pause;
        pause.setSingleShot(true);
        pause.setInterval(std::chrono::milliseconds(60));
        std::pair<int, QString> latest;
        pause.callOnTimeout([&] { promise.setProgressValueAndText(latest.first, latest.second); });
        job.report = [&](int percent, const QString &text) {
            latest = {percent, text};
            if (!pause.isActive())
                pause.start();
        };
        const std::shared_ptr<Workspace> keptOpen = job.workspace->weak_from_this().lock();
        try {
            promise.addResult(co_await work(job, request));
        } catch (...) {
            promise.addResult(Result<T>(internalFault()));
        }
        promise.finish();
    }
};

} // namespace countersign::review
