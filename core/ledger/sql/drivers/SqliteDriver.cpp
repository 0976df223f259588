#include "core/ledger/sql/drivers/SqliteDriver.h"

#include "core/base/Text.h"
#include "core/ledger/sql/drivers/ColumnTexts.h"
#include "core/ledger/sql/drivers/SqliteCase.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStorageInfo>
#include <QThread>

#include <span>
#include <sqlite3.h>

namespace countersign::ledger {
namespace {

constexpr int busyTimeoutMs = 120'000;
constexpr int pagesWorthFolding = 256;

Error explainSqlite(int status, const QString &report, const QString &path)
{
    const auto about = [&](ErrorCode code, const QString &sentence) {
        return Error{code, sentence.arg(path)};
    };
    if (report.startsWith(movedAway))
        return movedAwayTo(path, report.sliced(movedAway.size()));
    if (report == onlyABackup)
        return about(ErrorCode::Refused,
                     Tr::tr("%1 is a backup, which knows nothing of later releases. It releases "
                            "nothing until it is restored."));
    int code = status & 0xff;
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
        return {ErrorCode::Storage, Tr::tr("The workspace %1 reports: %2.").arg(path, report)};
    }
}

Error explainStatus(int status, const QString &path)
{
    return explainSqlite(status, QString::fromUtf8(sqlite3_errstr(status)), path);
}

tl::unexpected<Error> lastFailure(sqlite3 *connection, int status, const QString &path)
{
    return fail(explainSqlite(status, QString::fromUtf8(sqlite3_errmsg(connection)), path));
}

using Program = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

Result<Program> compile(sqlite3 *connection, const QString &sql, const QString &path)
{
    sqlite3_stmt *compiled = nullptr;
    if (const int status = sqlite3_prepare_v2(connection, sql.toUtf8().constData(), -1, &compiled, nullptr);
        status != SQLITE_OK)
        return lastFailure(connection, status, path);
    return Program(compiled, sqlite3_finalize);
}

/// SQLite reads the bytes where they are.
int bindValue(sqlite3_stmt *program, int place, const Rows &rows, const Rows::Value &value)
{
    if (value.type == Rows::Type::Number)
        return sqlite3_bind_int64(program, place + 1, value.number);
    const QByteArrayView bytes = rows.bytesOf(value);
    return value.type == Rows::Type::Text
               ? sqlite3_bind_text(program, place + 1, bytes.data(), int(bytes.size()), nullptr)
               : sqlite3_bind_blob64(program, place + 1, bytes.data(), bytes.size(), nullptr);
}

class SqliteCursor final : public Cursor
{
public:
    SqliteCursor(Program program, QString path)
        : m_program(std::move(program)),
          m_path(std::move(path)),
          m_handle(m_program.get()),
          m_decoded(sqlite3_column_count(m_handle))
    {
    }

    Result<void> run(const QVariantList &arguments) override
    {
        sqlite3_reset(m_handle);
        m_arguments = arguments;
        m_texts = {};
        // A file's bytes are not copied.
        for (const QVariant &argument : arguments)
            m_texts << (argument.metaType() == QMetaType::fromType<QByteArray>() ? QVariantList{0}
                                                                                 : QVariantList{argument});
        for (int place = 0; place < arguments.size(); ++place) {
            if (const int status = bind(place); status != SQLITE_OK)
                return failure(status);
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
        return m_decoded.decode(column, {start, sqlite3_column_bytes(m_handle, column)});
    }

    void copyRowTo(Rows &rows) const override
    {
        for (int column = 0, count = sqlite3_column_count(m_handle); column < count; ++column) {
            // One look-up for each column, and not three.
            sqlite3_value *const stored = sqlite3_column_value(m_handle, column);
            const int type = sqlite3_value_type(stored);
            if (type == SQLITE_INTEGER) {
                rows << qint64(sqlite3_value_int64(stored));
                continue;
            }
            const auto *start = static_cast<const char *>(sqlite3_value_blob(stored));
            rows.add(type == SQLITE_TEXT ? Rows::Type::Text : Rows::Type::Bytes,
                     {start, sqlite3_value_bytes(stored)});
        }
    }

    QByteArray bytes(int column) const override
    {
        const auto *start = static_cast<const char *>(sqlite3_column_blob(m_handle, column));
        return {start, sqlite3_column_bytes(m_handle, column)};
    }

private:
    int bind(int place)
    {
        const QVariant &argument = m_arguments.at(place);
        if (argument.metaType() != QMetaType::fromType<QByteArray>())
            return bindValue(m_handle, place, m_texts, m_texts.values()[size_t(place)]);
        const QByteArray bytes = argument.toByteArray();
        return sqlite3_bind_blob64(m_handle, place + 1, bytes.constData(), bytes.size(), nullptr);
    }

    Result<void> step()
    {
        const int code = sqlite3_step(m_handle);
        m_hasRow = code == SQLITE_ROW;
        return m_hasRow || code == SQLITE_DONE ? Result<void>() : failure(code);
    }

    tl::unexpected<Error> failure(int status) const
    {
        return lastFailure(sqlite3_db_handle(m_handle), status, m_path);
    }

    Program m_program;
    QString m_path;
    sqlite3_stmt *m_handle;
    bool m_hasRow = false;
    bool m_rowIsUnread = false;
    /// They hold what is bound, until the next run.
    QVariantList m_arguments;
    Rows m_texts;
    mutable ColumnTexts m_decoded;
};

} // namespace

Error movedAwayTo(const QString &path, const QString &address)
{
    const QString sentence =
        Tr::tr("The workspace %1 has moved to a server, and can only be read.").arg(path);
    return {ErrorCode::Refused,
            address.isEmpty() ? sentence : sentence + u' ' + Tr::tr("Open %1.").arg(address.trimmed())};
}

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
    : m_path(std::move(path)),
      m_shownPath(std::move(shownPath))
{
}

Result<void> SqliteDriver::open()
{
    sqlite3 *opened = nullptr;
    const int status =
        sqlite3_open_v2(QFileInfo(m_path).absoluteFilePath().toUtf8().constData(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(opened, sqlite3_close_v2);
    if (status != SQLITE_OK)
        return lastFailure(opened, status, m_shownPath);
    sqlite3_busy_timeout(opened, busyTimeoutMs);
    useUnicodeCase(opened);
    // This replaces SQLite's own hook, which would fold the log before a commit returns.
    const auto notePages = [](void *pagesInLog, sqlite3 * /*file*/, const char * /*schema*/, int pages) {
        *static_cast<int *>(pagesInLog) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(opened, notePages, &m_pagesInLog);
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
    CS_LET(program, compile(m_connection.get(), sql, m_shownPath));
    return std::make_unique<SqliteCursor>(std::move(program), m_shownPath);
}

Result<void> SqliteDriver::insert(QStringView table, QStringView columns, const Rows &rows)
{
    constexpr qsizetype rowsPerStatement = 32;
    const qsizetype width = columns.count(u',') + 1;
    Program program(nullptr, sqlite3_finalize);
    for (std::span<const Rows::Value> left = rows.values(); !left.empty();) {
        const qsizetype count = std::min<qsizetype>(rowsPerStatement * width, std::ssize(left));
        if (!program || count != sqlite3_bind_parameter_count(program.get())) {
            // A failure undoes the whole transaction, so SQLite need not be able to undo one statement.
            CS_LET(compiled, compile(m_connection.get(),
                                     u"INSERT OR FAIL INTO %1 (%2) VALUES %3"_s.arg(
                                         table, columns, placeholders(count / width, width)),
                                     m_shownPath));
            program = std::move(compiled);
        }
        int status = SQLITE_OK;
        for (int place = 0; place < count && status == SQLITE_OK; ++place)
            status = bindValue(program.get(), place, rows, left[place]);
        if (status == SQLITE_OK)
            status = sqlite3_step(program.get());
        if (status != SQLITE_DONE)
            return lastFailure(m_connection.get(), status, m_shownPath);
        sqlite3_reset(program.get());
        left = left.subspan(count);
    }
    return {};
}

Result<void> SqliteDriver::run(const QString &sql)
{
    CS_LET(statement, prepare(sql));
    return statement->run({});
}

} // namespace countersign::ledger
