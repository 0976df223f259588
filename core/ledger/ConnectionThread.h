#pragma once

#include "core/ledger/Ledger.h"

#include <QThreadPool>

namespace countersign::ledger {

/// A thread that owns one connection, and runs jobs on it in the order they were posted.
class ConnectionThread
{
public:
    /// Gets the ledger, or the reason why it did not open.
    using Job = std::function<void(const Result<Ledger *> &)>;
    using Opener = std::function<Result<void>(Database &)>;

    /// The thread starts, and calls `open`, with the first job.
    ConnectionThread(QString location, Ledger::Author author, Opener open);
    /// Finishes the jobs that were posted.
    ~ConnectionThread();
    Q_DISABLE_COPY_MOVE(ConnectionThread)

    void post(Job job);

private:
    QString m_location;
    Ledger::Author m_author;
    Opener m_open;
    std::unique_ptr<Ledger> m_ledger;
    Result<Ledger *> m_opened;
    QThreadPool m_pool;
};

} // namespace countersign::ledger
