#pragma once

#include <QDeadlineTimer>

namespace countersign::ledger {

/// While it lives, SQLite's allocations on this thread fail past so many bytes, or past the deadline. SQLite
/// has no other way to be stopped while it compiles, and its own heap limit would starve every other
/// connection.
class SqliteBudget
{
public:
    SqliteBudget(qint64 bytes, QDeadlineTimer deadline);
    ~SqliteBudget();
    Q_DISABLE_COPY_MOVE(SqliteBudget)

    /// Negative for memory that is given back, which always succeeds.
    bool spend(qint64 bytes);

private:
    qint64 m_bytesLeft;
    QDeadlineTimer m_deadline;
};

} // namespace countersign::ledger
