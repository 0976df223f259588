#include "core/ledger/sql/Database.h"

#include "core/base/Barrier.h"
#include "core/base/Text.h"
#include "core/ledger/sql/drivers/PostgresDriver.h"
#include "core/ledger/sql/drivers/SqliteDriver.h"

#include <QDeadlineTimer>
#include <QThread>

namespace countersign::ledger {
namespace {

/// Enough to sit out a server's restart. A mistyped port is not worth so long a wait.
constexpr std::chrono::seconds waitForLostServer{60};
constexpr std::chrono::seconds waitForNewServer{3};
constexpr int retryIntervalMs = 100;

std::unique_ptr<Driver> driverFor(const QString &address, const QString &location)
{
    if (isServerAddress(address))
        return std::make_unique<PostgresDriver>(address);
    return std::make_unique<SqliteDriver>(address, location);
}

} // namespace

Database::Database(QString address, const QString &shownAs)
    : m_address(std::move(address)),
      m_location(shownAs.isEmpty() ? shownAddress(m_address) : shownAs),
      m_isServer(isServerAddress(m_address)),
      m_driver(driverFor(m_address, m_location))
{
}

Database::~Database() = default;

Result<void> Database::open()
{
    return persist([this] { return m_driver->open(); }, waitForNewServer, {});
}

Result<void> Database::openCopy(const Copy &copy)
{
    m_copy = copy;
    m_address = copy.path;
    m_driver = driverFor(m_address, m_location);
    return open().and_then([this] { return run(u"PRAGMA query_only = ON"_s); });
}

Result<Statement> Database::prepare(const QString &sql)
{
    CS_LET(cursor, m_driver->prepare(sql));
    return Statement(std::move(cursor));
}

Result<void> Database::run(const QString &sql, const QVariantList &arguments)
{
    CS_LET(statement, prepare(sql));
    return statement.run(arguments);
}

Result<void> Database::forEach(const QString &sql, const QVariantList &arguments, const RowVisitor &visit)
{
    return tryEach(sql, arguments, [&](Row row) -> Result<void> {
        visit(row);
        return {};
    });
}

Result<void> Database::tryEach(const QString &sql, const QVariantList &arguments,
                               const std::function<Result<void>(Row)> &visit)
{
    CS_LET(statement, prepare(sql));
    CS_TRY(statement.run(arguments));
    while (true) {
        CS_LET(hasRow, statement.next());
        if (!hasRow)
            return {};
        CS_TRY(visit(statement.row()));
    }
}

Result<qint64> Database::number(const QString &sql, const QVariantList &arguments)
{
    qint64 value = 0;
    CS_TRY(forEach(sql, arguments, [&](Row row) { value = row.number(); }));
    return value;
}

Result<qint64> Database::nextId(const QString &table)
{
    return number("SELECT coalesce(max(id), 0) + 1 FROM "_L1 + table);
}

Result<void> Database::transact(Access access, const Work &work, const Stopped &stopped)
{
    const auto attempt = [&]() -> Result<void> {
        if (m_driver->isLost())
            CS_TRY(m_driver->open());
        Result<void> outcome =
            m_driver->begin(access).and_then([&] { return guarded(work); }).and_then([this] {
                return run(u"COMMIT"_s);
            });
        // After a full disk SQLite has rolled back by itself, so this one may fail and that is no news.
        if (!outcome)
            std::ignore = run(u"ROLLBACK"_s);
        return outcome;
    };
    return persist(attempt, waitForLostServer, stopped);
}

Result<void> Database::persist(const Work &attempt, std::chrono::seconds patience, const Stopped &stopped)
{
    Result<void> outcome = attempt();
    const QDeadlineTimer deadline(patience);
    while (!outcome && m_driver->isLost() && !deadline.hasExpired() && !(stopped && stopped())) {
        QThread::msleep(retryIntervalMs);
        outcome = attempt();
    }
    return outcome;
}

QString idList(const QList<qint64> &ids)
{
    QStringList numbers;
    for (const qint64 id : ids)
        numbers << QString::number(id);
    return numbers.join(u',');
}

} // namespace countersign::ledger
