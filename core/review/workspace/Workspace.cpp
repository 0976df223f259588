#include "core/review/workspace/Workspace.h"

#include "core/base/Log.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/ledger/ConnectionThread.h"
#include "core/ledger/sql/Opening.h"
#include "core/ledger/sql/drivers/ServerAddress.h"

#include <QDir>
#include <QStandardPaths>

namespace countersign::review {

using ledger::Database;

Workspace::Workspace(Options options, QObject *parent)
    : QObject(parent),
      m_options(std::move(options)),
      m_shownLocation(ledger::shownAddress(m_options.location))
{
    if (m_options.actor.isEmpty())
        m_options.actor = system::accountName();
    if (!m_options.clock)
        m_options.clock = [] { return QDateTime::currentDateTime(); };
    const auto threadFor = [this](const ledger::ConnectionThread::Opener &open) {
        return std::make_unique<ledger::ConnectionThread>(
            m_options.location, ledger::Ledger::Author{m_options.actor, m_options.clock}, open);
    };

    auto &writer = m_threads[size_t(Lane::Write)];
    const auto copy = std::make_shared<std::optional<Database::Copy>>();
    writer = threadFor([this, copy](Database &database) -> Result<void> {
        if (const std::function<void()> prepare = std::exchange(m_options.beforeOpening, {}))
            prepare();
        if (database.location() == defaultLocation() && !m_options.onlyReads)
            QFileInfo(database.location()).dir().mkpath(u"."_s);
        CS_TRY(ledger::openWorkspace(database,
                                     m_options.onlyReads ? ledger::Access::Read : ledger::Access::Write));
        *copy = database.copy();
        database.driver().onWaiting = [this](const QString &role) { emit waitingFor(role); };
        return {};
    });
    const auto promise = std::make_shared<QPromise<Result<void>>>();
    promise->start();
    m_opened = promise->future();
    writer->post([this, promise](const Result<ledger::Ledger *> &ledger) {
        qCInfo(logs::ledger).noquote() << "opening" << (isShared() ? "a server:" : "a file:")
                                       << (ledger ? u"done"_s : nameOf(ledger.error().code));
        m_signedIn = ledger ? (*ledger)->actor() : m_options.actor;
        promise->addResult(ledger.map([](ledger::Ledger *) {}));
        promise->finish();
    });

    for (const Lane lane : {Lane::Read, Lane::LongRead, Lane::Glance}) {
        m_threads[size_t(lane)] = threadFor([opened = m_opened, copy](Database &database) {
            return opened.result().and_then(
                [&] { return *copy ? database.openCopy(**copy) : database.open(); });
        });
    }
}

Workspace::~Workspace()
{
    m_closing.request_stop();
    // The writer closes last, so that it folds the write-ahead log into the file.
    std::for_each(m_threads.rbegin(), m_threads.rend(), [](auto &thread) { thread.reset(); });
}

QString Workspace::defaultLocation()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/countersign/workspace.countersign"_L1;
}

Future<void> Workspace::opened()
{
    return m_opened;
}

bool Workspace::isOnServer(const QString &location)
{
    return ledger::isServerAddress(location);
}

Result<bool> Workspace::perform(ledger::Ledger &ledger, Lane lane, const Task &task) const
{
    constexpr int mostPreparations = 5;
    const auto stopsWaiting = [&] {
        return lane == Lane::Glance || task.stop.stop_requested() || m_closing.stop_requested();
    };
    const auto stepOf = [&](const Work<void> &work) {
        return [&]() -> Result<void> {
            Session session{ledger, task.stop, task.report};
            CS_TRY(work(session));
            return task.stop.stop_requested() ? cancelled() : Result<void>();
        };
    };
    const ledger::Access access = lane == Lane::Write ? ledger::Access::Write : ledger::Access::Read;
    for (int attempt = 1;; ++attempt) {
        if (task.prepare)
            CS_TRY(ledger.prepare(stepOf(task.prepare), stopsWaiting));
        Result<bool> appended = ledger.transact(access, stepOf(task.work), stopsWaiting);
        if (appended || appended.error().code != ErrorCode::Outdated || attempt == mostPreparations)
            return appended;
    }
}

void Workspace::enqueue(Lane lane, Task task)
{
    m_threads[size_t(lane)]->post(
        [this, lane, task = std::move(task)](const Result<ledger::Ledger *> &opened) {
            const Result<bool> appended =
                opened.and_then([&](ledger::Ledger *ledger) { return perform(*ledger, lane, task); });
            if (!appended && lane != Lane::Glance)
                qCInfo(logs::ledger).noquote() << (lane == Lane::Write ? "a write" : "a read")
                                               << "failed:" << nameOf(appended.error().code);
            if (appended.value_or(false))
                m_hasWritten = true;
            task.finish(appended.map([](bool) {}));
            if (appended.value_or(false))
                emit changed();
        });
}

} // namespace countersign::review
