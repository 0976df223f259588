#pragma once

#include "core/base/Result.h"
#include "core/review/workspace/Session.h"

#include <QDateTime>
#include <QFuture>
#include <QObject>
#include <QPromise>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>

namespace countersign::ledger {
class ConnectionThread;
class Ledger;
} // namespace countersign::ledger

namespace countersign::review {

/// Always finishes with one result. Long work reports progress from 0 to 100, with a text.
/// To cancel, use the stop token that the function takes, not QFuture::cancel().
template <typename T>
using Future = QFuture<Result<T>>;

/// One open ledger. The use cases take it, return at once, and finish on its threads.
/// If a shared_ptr owns it, an agent that is at work keeps it open until it has recorded what it sent.
class Workspace : public QObject, public std::enable_shared_from_this<Workspace>
{
    Q_OBJECT

public:
    struct Options {
        /// An SQLite file, created on first use, or a postgresql:// URL.
        QString location;
        /// For tests. The defaults are the operating-system account and the system's clock. On a server the
        /// actor is always the role.
        QString actor;
        std::function<QDateTime()> clock;
        /// Creates, migrates and changes no file. Where there is none, the workspace reads as empty.
        bool onlyReads = false;
        /// Runs on the writer's thread, before the workspace is opened.
        std::function<void()> beforeOpening;
    };

    template <typename T>
    using Work = std::function<Result<T>(Session &)>;

    /// Does not wait: opened() tells how it went, and all work fails in the same way if it failed.
    explicit Workspace(Options options, QObject *parent = nullptr);
    /// Waits for work that is under way.
    ~Workspace() override;

    /// The workspace that the window and the command line use unless told otherwise.
    static QString defaultLocation();
    static bool isOnServer(const QString &location);

    Future<void> opened();
    /// For people: without any password.
    const QString &location() const { return m_shownLocation; }
    bool isShared() const { return isOnServer(m_options.location); }
    /// On a server, known once it has opened.
    const QString &actor() const { return m_opened.isFinished() ? m_signedIn : m_options.actor; }
    /// Whether any step has added to the record through this object.
    bool hasWritten() const { return m_hasWritten; }
    QDateTime now() const { return m_options.clock(); }

    /// Runs in one durable transaction on the writer thread, and must pass the gate. A failure or a stop
    /// changes nothing.
    template <typename T>
    Future<T> write(Work<T> work, std::stop_token stop = {})
    {
        return start<T>(Lane::Write, std::move(work), std::move(stop));
    }

    /// As write(), for a step that parses or renders. `prepare` does that on a snapshot, while colleagues can
    /// still write, and returns the work that is left. If that fails with outdated(), both run again.
    template <typename T>
    Future<T> prepareAndWrite(Work<Work<T>> prepare, std::stop_token stop = {})
    {
        return start<T>(Lane::Write, {}, std::move(stop), std::move(prepare));
    }

    /// Runs on one snapshot, which holds every write that has finished.
    template <typename T>
    Future<T> read(Work<T> work)
    {
        return start<T>(Lane::Read, std::move(work), {});
    }

    /// As read(), on another thread, so that it does not keep short reads waiting.
    template <typename T>
    Future<T> readAtLength(Work<T> work, std::stop_token stop = {})
    {
        return start<T>(Lane::LongRead, std::move(work), std::move(stop));
    }

    /// As read(), on a thread of its own, but fails at once while the server is away.
    template <typename T>
    Future<T> glance(Work<T> work)
    {
        return start<T>(Lane::Glance, std::move(work), {});
    }

signals:
    /// This process has added to the record, or a TeamWatch has seen a colleague do so. From any thread.
    void changed();
    /// A write waits for the turn of this role on the server. From any thread.
    void waitingFor(const QString &role);

private:
    enum class Lane { Write, Read, LongRead, Glance };

    struct Task {
        Work<void> prepare;
        Work<void> work;
        std::function<void(int, const QString &)> report;
        std::function<void(const Result<void> &)> finish;
        std::stop_token stop;
    };

    template <typename T>
    Future<T> start(Lane lane, Work<T> work, std::stop_token stop, Work<Work<T>> prepare = {})
    {
        struct State {
            QPromise<Result<T>> promise;
            Work<T> work;
            std::optional<Result<T>> result;
        };
        const auto state = std::make_shared<State>();
        state->promise.start();
        state->promise.setProgressRange(0, 100);
        Task task{.stop = std::move(stop)};
        state->work = std::move(work);
        if (prepare) {
            task.prepare = [state, prepare = std::move(prepare)](Session &session) {
                state->work = nullptr;
                return prepare(session).map([&](Work<T> rest) { state->work = std::move(rest); });
            };
        }
        task.work = [state](Session &session) -> Result<void> {
            CS_TRY(state->result.emplace(state->work(session)));
            return {};
        };
        task.report = [state](int percent, const QString &text) {
            state->promise.setProgressValueAndText(percent, text);
        };
        task.finish = [state](const Result<void> &outcome) {
            // A file that was staged and not published goes with it.
            if (!outcome)
                state->work = nullptr;
            state->promise.addResult(outcome ? std::move(*state->result) : Result<T>(fail(outcome.error())));
            state->promise.finish();
        };
        enqueue(lane, std::move(task));
        return state->promise.future();
    }

    void enqueue(Lane lane, Task task);
    /// Tells whether it appended events.
    Result<bool> perform(ledger::Ledger &ledger, Lane lane, const Task &task) const;

    Options m_options;
    QString m_shownLocation;
    QString m_signedIn;
    std::atomic_bool m_hasWritten = false;
    std::stop_source m_closing;
    Future<void> m_opened;
    std::array<std::unique_ptr<ledger::ConnectionThread>, 4> m_threads;
};

} // namespace countersign::review
