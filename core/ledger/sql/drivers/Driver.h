#pragma once

#include "core/base/Result.h"

#include <QSqlDatabase>
#include <QVariant>

#include <memory>

/// What differs between SQLite and PostgreSQL. Qt's SQL drivers own the connections, but values go to and
/// from their native handles: QSqlQuery takes twice as long on SQLite, and a round trip for each row on
/// PostgreSQL.
namespace countersign::ledger {

enum class Access { Read, Write };

/// A statement with `?` for its arguments, and the rows of its last run.
class Cursor
{
public:
    virtual ~Cursor() = default;

    /// Arguments are text, bytes or whole numbers.
    virtual Result<void> run(const QVariantList &arguments) = 0;
    /// Moves to the next row. False after the last one.
    virtual Result<bool> next() = 0;

    /// With the type that it is stored as.
    virtual QVariant value(int column) const = 0;
    virtual qint64 number(int column) const = 0;
    virtual QString text(int column) const = 0;
    virtual QByteArray bytes(int column) const = 0;
};

/// Takes the values of many rows, one after the other.
class RowSink
{
public:
    virtual ~RowSink() = default;

    virtual Result<void> add(const QVariant &value) = 0;
    virtual Result<void> finish() = 0;
};

class Driver
{
public:
    explicit Driver(const QString &qtDriver);
    virtual ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// Opens the connection, or opens it anew.
    virtual Result<void> open() = 0;
    /// Whether the server went away or is not ready, so that open() may yet succeed.
    virtual bool isLost() const = 0;
    /// The role that the server knows this connection by. Empty for a file.
    virtual QString role() const = 0;

    /// Writers in all processes take turns. A reader sees one snapshot.
    virtual Result<void> begin(Access access) = 0;
    /// Work that commits leave behind, and that nobody should wait for. Call it between transactions.
    virtual void tidyUp() {}
    /// Waits until all commits are in the workspace's one file. Call it between transactions.
    virtual Result<void> foldLog() { return {}; }
    virtual Result<std::unique_ptr<Cursor>> prepare(const QString &sql) = 0;
    /// `columns` is a list with commas, as in SQL.
    virtual std::unique_ptr<RowSink> insertInto(const QString &table, const QString &columns) = 0;

protected:
    QSqlDatabase connection() const { return QSqlDatabase::database(m_connectionName, false); }

private:
    QString m_connectionName;
};

/// "(?,?),(?,?)", for a VALUES list.
QString placeholders(qsizetype rows, qsizetype width);

} // namespace countersign::ledger
