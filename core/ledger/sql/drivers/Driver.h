#pragma once

#include "core/base/Result.h"
#include "core/ledger/sql/drivers/Rows.h"

#include <QVariant>

#include <memory>

/// What differs between SQLite and PostgreSQL.
namespace countersign::ledger {

enum class Access { Read, Write };

/// The values of one row.
class Columns
{
public:
    virtual ~Columns() = default;

    /// With the type that it is stored as.
    virtual QVariant value(int column) const = 0;
    virtual qint64 number(int column) const = 0;
    virtual QString text(int column) const = 0;
    virtual QByteArray bytes(int column) const = 0;
};

/// A statement with `?` for its arguments, and the rows of its last run.
class Cursor : public Columns
{
public:
    /// Arguments are text, bytes or whole numbers.
    virtual Result<void> run(const QVariantList &arguments) = 0;
    /// Moves to the next row. False after the last one.
    virtual Result<bool> next() = 0;
    virtual void copyRowTo(Rows &rows) const = 0;
};

class Driver
{
public:
    Driver() = default;
    virtual ~Driver() = default;
    Q_DISABLE_COPY_MOVE(Driver)

    /// Opens the connection, or opens it anew.
    virtual Result<void> open() = 0;
    /// Whether the server went away or is not ready, so that open() may yet succeed.
    virtual bool isLost() const = 0;
    /// The role that the server knows this connection by. Empty for a file.
    virtual QString role() const = 0;

    /// Writers in all processes take turns. A reader sees one snapshot.
    virtual Result<void> begin(Access access) = 0;
    /// Told whose turn it is, when a writer has to wait for it. A file cannot tell.
    std::function<void(const QString &role)> onWaiting;
    /// Work that commits leave behind, and that nobody should wait for. Call it between transactions.
    virtual void tidyUp() {}
    /// Waits until all commits are in the workspace's one file. Call it between transactions.
    virtual Result<void> foldLog() { return {}; }
    virtual Result<std::unique_ptr<Cursor>> prepare(const QString &sql) = 0;
    /// `columns` is a list with commas, as in SQL.
    virtual Result<void> insert(QStringView table, QStringView columns, const Rows &rows) = 0;
};

/// "(?,?),(?,?)", for a VALUES list.
QString placeholders(qsizetype rows, qsizetype width);

} // namespace countersign::ledger
