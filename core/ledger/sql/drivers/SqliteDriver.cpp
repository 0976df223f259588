#include "core/ledger/sql/drivers/SqliteDriver.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlResult>
#include <QStorageInfo>
#include <QStringEncoder>
#include <QThread>

#include <sqlite3.h>

namespace countersign::ledger {
namespace {

constexpr int busyTimeoutMs = 120'000;
constexpr int pagesWorthFolding = 256;

Error explainSqlite(const QSqlError &error, const QString &path)
{
    const auto about = [&](ErrorCode code, const QString &sentence) {
        return Error{code, sentence.arg(path)};
    };
    if (error.databaseText() == movedAway)
        return about(ErrorCode::Refused,
                     Tr::tr("The workspace %1 has moved to a server, and can only be read."));
    if (error.databaseText() == onlyABackup)
        return about(ErrorCode::Refused,
                     Tr::tr("%1 is a backup, which knows nothing of later releases. It releases "
                            "nothing until it is restored."));
    int code = error.nativeErrorCode().toInt() & 0xff;
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) &&
        QStorageInfo(QFileInfo(path).absolutePath()).bytesAvailable() == 0)
        code = SQLITE_FULL;
    switch (code) {
    case SQLITE_FULL:
        return about(ErrorCode::DiskFull, Tr::tr("The disk that holds %1 is full. Nothing was changed."));
    case SQLITE_IOERR:
        return about(ErrorCode::DiskFull, Tr::tr("Cannot write to %1: the disk is full, over its quota or "
                                                 "failing. Nothing was changed."));
    case SQLITE_NOTADB:
        return about(ErrorCode::NotAWorkspace, Tr::tr("%1 is not a Countersign workspace."));
    case SQLITE_CORRUPT:
        return about(ErrorCode::Storage, Tr::tr("The workspace %1 is damaged. Restore it from a backup."));
    case SQLITE_BUSY:
        return about(ErrorCode::Storage, Tr::tr("Another program keeps the workspace %1 locked."));
    case SQLITE_READONLY:
        return about(ErrorCode::Storage,
                     Tr::tr("This account may not write to the workspace %1 or its folder."));
    case SQLITE_CANTOPEN:
        return about(ErrorCode::Storage,
                     Tr::tr("Cannot open the workspace %1. Check that its folder exists, "
                            "that this account may write there, and that the disk is not full."));
    default:
        return {ErrorCode::Storage, Tr::tr("The workspace %1 reports: %2.").arg(path, error.text())};
    }
}

Error explainStatus(int status, const QString &path)
{
    return explainSqlite(QSqlError({}, QString::fromUtf8(sqlite3_errstr(status)), QSqlError::StatementError,
                                   QString::number(status)),
                         path);
}

class SqliteCursor final : public Cursor
{
public:
    SqliteCursor(QSqlQuery query, QString path)
        : m_query(std::move(query)),
          m_path(std::move(path)),
          m_handle(*static_cast<sqlite3_stmt *const *>(m_query.result()->handle().constData()))
    {
    }

    Result<void> run(const QVariantList &arguments) override
    {
        sqlite3_reset(m_handle);
        m_bound.resize(arguments.size());
        for (int i = 0; i < arguments.size(); ++i) {

            if (const int code = bind(i, arguments[i]); code != SQLITE_OK)
                return failure(code);
        }
        m_rowIsUnread = true;
        return step();
    }

    Result<bool> next() override
    {
        if (!std::exchange(m_rowIsUnread, false) && m_hasRow)
            CS_TRY(step());
        return m_hasRow;
    }

    QVariant value(int column) const override
    {
        switch (sqlite3_column_type(m_handle, column)) {
        case SQLITE_INTEGER:
            return number(column);
        case SQLITE_TEXT:
            return text(column);
        default:
            return bytes(column);
        }
    }

    qint64 number(int column) const override { return sqlite3_column_int64(m_handle, column); }

    QString text(int column) const override
    {
        const auto *start = reinterpret_cast<const char *>(sqlite3_column_text(m_handle, column));
        const int size = sqlite3_column_bytes(m_handle, column);
        return size == 0 ? QString() : QString::fromUtf8(start, size);
    }

    QByteArray bytes(int column) const override
    {
        const auto *start = static_cast<const char *>(sqlite3_column_blob(m_handle, column));
        return {start, sqlite3_column_bytes(m_handle, column)};
    }

private:
    /// SQLite reads the bytes where they are, so they stay in m_bound until the place is bound again.
    int bind(int place, const QVariant &value)
    {
        QByteArray &bytes = m_bound[place];
        if (value.metaType() == QMetaType::fromType<QString>()) {
            const QString text = storable(*static_cast<const QString *>(value.constData()));
            bytes.resize(m_toUtf8.requiredSpace(text.size()));
            const char *const end = m_toUtf8.appendToBuffer(bytes.data(), text);
            return sqlite3_bind_text64(m_handle, place + 1, bytes.constData(), end - bytes.constData(),
                                       nullptr, SQLITE_UTF8);
        }
        if (value.metaType() != QMetaType::fromType<QByteArray>())
            return sqlite3_bind_int64(m_handle, place + 1, value.toLongLong());
        bytes = value.toByteArray();
        return sqlite3_bind_blob64(m_handle, place + 1, bytes.constData(), bytes.size(), nullptr);
    }

    Result<void> step()
    {
        const int code = sqlite3_step(m_handle);
        m_hasRow = code == SQLITE_ROW;
        return m_hasRow || code == SQLITE_DONE ? Result<void>() : failure(code);
    }

    tl::unexpected<Error> failure(int code) const
    {
        const QString cause = QString::fromUtf8(sqlite3_errmsg(sqlite3_db_handle(m_handle)));
        return fail(
            explainSqlite(QSqlError({}, cause, QSqlError::StatementError, QString::number(code)), m_path));
    }

    QSqlQuery m_query;
    QString m_path;
    sqlite3_stmt *m_handle;
    bool m_hasRow = false;
    bool m_rowIsUnread = false;
    QByteArrayList m_bound;
    QStringEncoder m_toUtf8{QStringEncoder::Utf8, QStringEncoder::Flag::Stateless};
};

class SqliteSink final : public RowSink
{
public:
    SqliteSink(Driver &driver, const QString &table, const QString &columns)
        : m_driver(driver),
          // A failure undoes the whole transaction, so SQLite need not be able to undo one statement.
          m_head(u"INSERT OR FAIL INTO %1 (%2) VALUES "_s.arg(table, columns)),
          m_width(columns.count(u',') + 1)
    {
    }

    Result<void> add(const QVariant &value) override
    {
        m_values << value;
        if (m_values.size() < m_width * rowsPerStatement)
            return {};
        if (!m_full) {
            CS_LET(statement, m_driver.prepare(m_head + placeholders(rowsPerStatement, m_width)));
            m_full = std::move(statement);
        }
        CS_TRY(m_full->run(m_values));
        m_values.clear();
        return {};
    }

    Result<void> finish() override
    {
        if (m_values.isEmpty())
            return {};
        CS_LET(rest, m_driver.prepare(m_head + placeholders(m_values.size() / m_width, m_width)));
        return rest->run(std::exchange(m_values, {}));
    }

private:
    static constexpr qsizetype rowsPerStatement = 32;

    Driver &m_driver;
    QString m_head;
    qsizetype m_width;
    QVariantList m_values;
    std::unique_ptr<Cursor> m_full;
};

} // namespace

bool usesWriteAheadLog(const QString &path)
{
    // Through SQLite, since closing a file by any other way drops all of this process's locks on it.
    constexpr int placeOfWriteVersion = 18;
    constexpr char withLog = 2;
    sqlite3 *connection = nullptr;
    sqlite3_file *file = nullptr;
    char version = withLog;
    if (sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &connection,
                        SQLITE_OPEN_READONLY, nullptr) == SQLITE_OK &&
        sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK)
        file->pMethods->xRead(file, &version, 1, placeOfWriteVersion);
    sqlite3_close(connection);
    return version == withLog;
}

SqliteDriver::SqliteDriver(QString path, QString shownPath)
    : Driver(u"QSQLITE"_s),
      m_path(std::move(path)),
      m_shownPath(std::move(shownPath))
{
}

Result<void> SqliteDriver::open()
{
    QSqlDatabase file = connection();
    file.setDatabaseName(QFileInfo(m_path).absoluteFilePath());
    file.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeoutMs));
    if (!file.open())
        return fail(explainSqlite(file.lastError(), m_shownPath));
    // This replaces SQLite's own hook, which would fold the log before a commit returns.
    const auto notePages = [](void *pagesInLog, sqlite3 * /*file*/, const char * /*schema*/, int pages) {
        *static_cast<int *>(pagesInLog) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(*static_cast<sqlite3 *const *>(file.driver()->handle().constData()), notePages,
                     &m_pagesInLog);
    // Only a new file takes this. A batch is then written in a quarter of the system calls.
    CS_TRY(run(u"PRAGMA page_size = 16384"_s));
    CS_TRY(run(u"PRAGMA foreign_keys = ON"_s));
    return run(u"PRAGMA synchronous = FULL"_s);
}

Result<void> SqliteDriver::begin(Access access)
{
    if (access == Access::Read)
        return run(u"BEGIN"_s);
    // Otherwise each statement that could fail halfway copies its pages to a temporary file.
    CS_TRY(run(u"PRAGMA temp_store = MEMORY"_s));
    return run(u"BEGIN IMMEDIATE"_s);
}

Result<bool> SqliteDriver::foldWhileNobodyWrites()
{
    // Before 3.51.3, SQLite can lose commits if one connection starts the log anew while another begins to
    // fold it. Only a writer starts it anew, so a second connection holds the write lock meanwhile. A FULL
    // checkpoint would not do: where it cannot get that lock, it goes on without.
    sqlite3 *guard = nullptr;
    const auto closing = qScopeGuard([&] { sqlite3_close(guard); });
    int status = sqlite3_open_v2(QFileInfo(m_path).absoluteFilePath().toUtf8().constData(), &guard,
                                 SQLITE_OPEN_READWRITE, nullptr);
    if (status == SQLITE_OK)
        status = sqlite3_exec(guard, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr);
    if (status == SQLITE_BUSY)
        return false;
    if (status != SQLITE_OK)
        return fail(explainStatus(status, m_shownPath));
    CS_LET(checkpoint, prepare(u"PRAGMA wal_checkpoint(PASSIVE)"_s));
    CS_TRY(checkpoint->run({}));
    const bool wasBlocked = checkpoint->number(0) != 0;
    return !wasBlocked && checkpoint->number(1) == checkpoint->number(2);
}

void SqliteDriver::tidyUp()
{
    // The commits are safe in the log. If this fails, a later one folds them in.
    if (std::exchange(m_pagesInLog, 0) >= pagesWorthFolding)
        std::ignore = foldWhileNobodyWrites();
}

Result<void> SqliteDriver::foldLog()
{
    constexpr int pauseMs = 20;
    for (const QDeadlineTimer deadline(busyTimeoutMs);; QThread::msleep(pauseMs)) {
        CS_LET(isFolded, foldWhileNobodyWrites());
        if (isFolded)
            return {};
        if (deadline.hasExpired())
            return fail(explainStatus(SQLITE_BUSY, m_shownPath));
    }
}

Result<std::unique_ptr<Cursor>> SqliteDriver::prepare(const QString &sql)
{
    QSqlQuery query(connection());
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return fail(explainSqlite(query.lastError(), m_shownPath));
    return std::make_unique<SqliteCursor>(std::move(query), m_shownPath);
}

std::unique_ptr<RowSink> SqliteDriver::insertInto(const QString &table, const QString &columns)
{
    return std::make_unique<SqliteSink>(*this, table, columns);
}

Result<void> SqliteDriver::run(const QString &sql)
{
    CS_LET(statement, prepare(sql));
    return statement->run({});
}

} // namespace countersign::ledger
