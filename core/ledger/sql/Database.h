#pragma once

#include "core/ledger/sql/drivers/Driver.h"

#include <chrono>
#include <functional>

namespace countersign::ledger {

/// The current row of a query. Each call takes the next column.
class Row
{
public:
    explicit Row(const Columns &columns) : m_columns(&columns) {}

    /// With the type that it is stored as.
    QVariant value() { return m_columns->value(m_column++); }
    QVariantList values(qsizetype count)
    {
        QVariantList all(count);
        std::ranges::generate(all, [this] { return value(); });
        return all;
    }
    qint64 number() { return m_columns->number(m_column++); }
    QString text() { return m_columns->text(m_column++); }
    QByteArray bytes() { return m_columns->bytes(m_column++); }

private:
    const Columns *m_columns;
    int m_column = 0;
};

/// A prepared statement, to run many times. On a server, each run is a round trip.
class Statement
{
public:
    explicit Statement(std::unique_ptr<Cursor> cursor) : m_cursor(std::move(cursor)) {}

    Result<void> run(const QVariantList &arguments = {}) { return m_cursor->run(arguments); }
    /// Moves to the next row of the last run. False after the last one.
    Result<bool> next() { return m_cursor->next(); }
    Row row() const { return Row(*m_cursor); }
    void copyRowTo(Rows &rows) const { m_cursor->copyRowTo(rows); }

private:
    std::unique_ptr<Cursor> m_cursor;
};

/// One connection, used only by the thread that made it. Every failure comes back as an Error.
class Database
{
public:
    using RowVisitor = std::function<void(Row row)>;
    using Work = std::function<Result<void>()>;
    using Stopped = std::function<bool()>;

    /// An SQLite file, or a postgresql:// URL.
    /// Messages call it `shownAs`, if that is given.
    explicit Database(QString address, const QString &shownAs = {});
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<void> open();
    /// Opens a private copy in the file's place, which can only be read. It lasts as long as `folder` is
    /// held.
    struct Copy {
        QString path;
        std::shared_ptr<void> folder;
    };
    Result<void> openCopy(const Copy &copy);
    const std::optional<Copy> &copy() const { return m_copy; }
    /// For people: without any password.
    const QString &location() const { return m_location; }
    /// Only for making another connection, since it may hold a password.
    const QString &address() const { return m_address; }
    bool isServer() const { return m_isServer; }
    Driver &driver() const { return *m_driver; }

    Result<Statement> prepare(const QString &sql);
    Result<void> run(const QString &sql, const QVariantList &arguments = {});
    Result<void> forEach(const QString &sql, const QVariantList &arguments, const RowVisitor &visit);
    /// As forEach(), but stops at the first row that `visit` fails on.
    Result<void> tryEach(const QString &sql, const QVariantList &arguments,
                         const std::function<Result<void>(Row)> &visit);
    /// The first column of the only row. Zero for no row, or for NULL.
    Result<qint64> number(const QString &sql, const QVariantList &arguments = {});
    Result<qint64> nextId(const QString &table);
    /// With few statements. `columns` is a list with commas, as in SQL.
    Result<void> insert(QStringView table, QStringView columns, const Rows &rows)
    {
        return rows.values().empty() ? Result<void>() : m_driver->insert(table, columns, rows);
    }

    /// Commits if `work` succeeds, and rolls back if not. Writers in all processes take turns.
    /// If the server goes away, this waits for it until `stopped`, or for a minute, and calls `work` again,
    /// even though the lost commit may have arrived.
    Result<void> transact(Access access, const Work &work, const Stopped &stopped = {});

private:
    Result<void> persist(const Work &attempt, std::chrono::seconds patience, const Stopped &stopped);

    QString m_address;
    QString m_location;
    bool m_isServer;
    std::optional<Copy> m_copy;
    std::unique_ptr<Driver> m_driver;
};

/// "1,2,3", for an IN clause.
QString idList(const QList<qint64> &ids);

} // namespace countersign::ledger
