#pragma once

#include "core/ledger/sql/drivers/Driver.h"

struct sqlite3;

namespace countersign::ledger {

/// What the trigger in a workspace that has moved to a server raises.
constexpr QLatin1StringView movedAway{"the ledger has moved"};
/// For people. `address` is what follows that text.
Error movedAwayTo(const QString &path, const QString &address);

/// What the one in a backup raises.
constexpr QLatin1StringView onlyABackup{"the ledger is a backup"};

/// Whether the file's header says that a write-ahead log belongs to it. It reads no log, and takes no lock.
bool usesWriteAheadLog(const QString &path);

class SqliteDriver final : public Driver
{
public:
    /// Messages call the file `shownPath`.
    SqliteDriver(QString path, QString shownPath);

    Result<void> open() override;
    bool isLost() const override { return false; }
    QString role() const override { return {}; }
    Result<void> begin(Access access) override;
    void tidyUp() override;
    Result<void> foldLog() override;
    Result<std::unique_ptr<Cursor>> prepare(const QString &sql) override;
    Result<void> insert(QStringView table, QStringView columns, const Rows &rows) override;

private:
    Result<void> run(const QString &sql);
    /// Returns whether the file now holds all of the log.
    Result<bool> foldWhileNobodyWrites();

    QString m_path;
    QString m_shownPath;
    int m_pagesInLog = 0;
    std::shared_ptr<sqlite3> m_connection;
};

} // namespace countersign::ledger
