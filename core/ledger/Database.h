#pragma once

#include "core/base/Result.h"

#include <QVariant>

#include <functional>
#include <memory>

class QSqlError;
class QSqlQuery;
struct sqlite3_stmt;

namespace countersign::ledger {

/// The current row of a query. Each call takes the next column.
class Row
{
public:
    explicit Row(sqlite3_stmt *statement) : m_statement(statement) {}

    /// With the type that it is stored as.
    QVariant value();
    qint64 number();
    QString text();
    QByteArray bytes();

private:
    sqlite3_stmt *m_statement;
    int m_column = 0;
};

class Database;

/// A prepared statement, to run many times. Values go to and from SQLite's own handle: through QSqlQuery,
/// storing a batch or verifying a ledger takes nearly twice as long.
class Statement
{
public:
    Statement(Statement &&other) noexcept;
    ~Statement();

    Result<void> run(const QVariantList &arguments = {});
    /// Moves to the next row of the last run. False after the last one.
    Result<bool> next();
    Row row() const { return Row(m_handle); }

private:
    friend class Database;
    Statement(const Database &database, std::unique_ptr<QSqlQuery> query);

    Result<void> step();
    tl::unexpected<Error> failure(int code) const;

    const Database &m_database;
    std::unique_ptr<QSqlQuery> m_query;
    sqlite3_stmt *m_handle;
    bool m_hasRow = false;
    bool m_rowIsUnread = false;
    QVariantList m_bound;
};

/// One connection, used only by the thread that made it. Every failure comes back as an Error.
class Database
{
public:
    enum class Access { Read, Write };
    using RowVisitor = std::function<void(Row row)>;

    explicit Database(QString location);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<void> open();
    const QString &location() const { return m_location; }

    Result<Statement> prepare(const QString &sql);
    Result<void> run(const QString &sql, const QVariantList &arguments = {});
    Result<void> forEach(const QString &sql, const QVariantList &arguments, const RowVisitor &visit);
    /// As forEach(), but stops at the first row that `visit` fails on.
    Result<void> tryEach(const QString &sql, const QVariantList &arguments,
                         const std::function<Result<void>(Row)> &visit);
    /// The first column of the only row. Zero for no row, or for NULL.
    Result<qint64> number(const QString &sql, const QVariantList &arguments = {});
    Result<qint64> nextId(const QString &table);

    /// Commits if `work` succeeds, and rolls back if not. Writers in all processes take turns.
    Result<void> transact(Access access, const std::function<Result<void>()> &work);

    Error explain(const QSqlError &error) const;

private:
    QString m_location;
    QString m_connectionName;
};

/// The text as it is stored and sealed: without byte-order marks, non-characters and broken surrogates.
QString storable(const QString &text);

/// "1,2,3", for an IN clause.
QString idList(const QList<qint64> &ids);

} // namespace countersign::ledger
