#include "core/ledger/Database.h"

#include "core/base/Text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlResult>

#include <sqlite3.h>

#include <algorithm>
#include <atomic>

namespace countersign::ledger {
namespace {

constexpr int busyTimeoutMs = 120'000;

int bindValue(sqlite3_stmt *statement, int place, const QVariant &value)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
    const sqlite3_destructor_type copy = SQLITE_TRANSIENT;
    if (value.metaType() == QMetaType::fromType<QString>()) {
        const QByteArray text = storable(value.toString()).toUtf8();
        return sqlite3_bind_text64(statement, place, text.constData(), text.size(), copy, SQLITE_UTF8);
    }
    if (value.metaType() != QMetaType::fromType<QByteArray>())
        return sqlite3_bind_int64(statement, place, value.toLongLong());
    // The statement keeps the value, and with it these bytes, until it is bound again.
    const QByteArray bytes = value.toByteArray();
    return sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(), nullptr);
}

} // namespace

QVariant Row::value()
{
    switch (sqlite3_column_type(m_statement, m_column)) {
    case SQLITE_INTEGER:
        return number();
    case SQLITE_TEXT:
        return text();
    default:
        return bytes();
    }
}

qint64 Row::number()
{
    return sqlite3_column_int64(m_statement, m_column++);
}

QString Row::text()
{
    const auto *start = reinterpret_cast<const char *>(sqlite3_column_text(m_statement, m_column));
    const int size = sqlite3_column_bytes(m_statement, m_column++);
    return size == 0 ? QString() : QString::fromUtf8(start, size);
}

QByteArray Row::bytes()
{
    const auto *start = static_cast<const char *>(sqlite3_column_blob(m_statement, m_column));
    return {start, sqlite3_column_bytes(m_statement, m_column++)};
}

Statement::Statement(const Database &database, std::unique_ptr<QSqlQuery> query)
    : m_database(database),
      m_query(std::move(query)),
      m_handle(*static_cast<sqlite3_stmt *const *>(m_query->result()->handle().constData()))
{
}

Statement::Statement(Statement &&other) noexcept = default;
Statement::~Statement() = default;

Result<void> Statement::run(const QVariantList &arguments)
{
    sqlite3_reset(m_handle);
    m_bound.resize(arguments.size());
    for (int i = 0; i < arguments.size(); ++i) {
        // In a bulk insert, most columns repeat.
        const QVariant &argument = arguments[i];
        if (argument.metaType() == m_bound[i].metaType() && argument == m_bound[i])
            continue;
        m_bound[i] = argument;
        if (const int code = bindValue(m_handle, i + 1, argument); code != SQLITE_OK)
            return failure(code);
    }
    m_rowIsUnread = true;
    return step();
}

Result<bool> Statement::next()
{
    if (!std::exchange(m_rowIsUnread, false) && m_hasRow)
        CS_TRY(step());
    return m_hasRow;
}

Result<void> Statement::step()
{
    const int code = sqlite3_step(m_handle);
    m_hasRow = code == SQLITE_ROW;
    return m_hasRow || code == SQLITE_DONE ? Result<void>() : failure(code);
}

tl::unexpected<Error> Statement::failure(int code) const
{
    const QString cause = QString::fromUtf8(sqlite3_errmsg(sqlite3_db_handle(m_handle)));
    return fail(m_database.explain(QSqlError({}, cause, QSqlError::StatementError, QString::number(code))));
}

Database::Database(QString location) : m_location(std::move(location))
{
    static std::atomic_int connections;
    m_connectionName = u"countersign-%1"_s.arg(++connections);
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connectionName);
}

Result<void> Database::open()
{
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connectionName);
    connection.setDatabaseName(QFileInfo(m_location).absoluteFilePath());
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeoutMs));
    if (!connection.open())
        return fail(explain(connection.lastError()));
    CS_TRY(run(u"PRAGMA foreign_keys = ON"_s));

    return run(u"PRAGMA synchronous = FULL"_s);
}

Result<Statement> Database::prepare(const QString &sql)
{
    auto query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connectionName, false));
    query->setForwardOnly(true);
    if (!query->prepare(sql))
        return fail(explain(query->lastError()));
    return Statement(*this, std::move(query));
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

Result<void> Database::transact(Access access, const std::function<Result<void>()> &work)
{
    CS_TRY(run(access == Access::Write ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s));
    Result<void> outcome = work().and_then([this] { return run(u"COMMIT"_s); });
    // After a full disk SQLite has rolled back by itself, so this one may fail and that is no news.
    if (!outcome)
        std::ignore = run(u"ROLLBACK"_s);
    return outcome;
}

Error Database::explain(const QSqlError &error) const
{
    const auto about = [&](ErrorCode code, const QString &sentence) {
        return Error{code, sentence.arg(m_location)};
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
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
        return {ErrorCode::Storage, Tr::tr("The workspace %1 reports: %2.").arg(m_location, error.text())};
    }
}

QString storable(const QString &text)
{
    // A null string would be bound as NULL.
    if (text.isEmpty())
        return u""_s;
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0xd800; }))
        return text;
    const QList<uint> points = text.toUcs4();
    QString result = u""_s;
    for (const char32_t point : points) {
        if (point != QChar::ByteOrderMark)
            result +=
                QChar::fromUcs4(QChar::isNonCharacter(point) ? char32_t(QChar::ReplacementCharacter) : point);
    }
    return result;
}

QString idList(const QList<qint64> &ids)
{
    QStringList numbers;
    for (const qint64 id : ids)
        numbers << QString::number(id);
    return numbers.join(u',');
}

} // namespace countersign::ledger
