#include "core/ledger/questions/ConfinedSqlite.h"

#include "core/base/Text.h"
#include "core/ledger/questions/SqliteBudget.h"
#include "core/ledger/sql/drivers/SqliteCase.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <sqlite3.h>

#include <memory>

namespace countersign::ledger {
namespace {

using SqliteHandle = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;
using SqliteProgram = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

constexpr int stepsBetweenLooksAtTheClock = 100;
constexpr int longestLikePattern = 500;

/// Those that only compute. Whatever a later SQLite adds is refused until it is listed.
bool isHarmlessFunction(const char *name)
{
    static const QStringList harmless =
        u"abs avg ceil ceiling char coalesce concat concat_ws count cume_dist current_date current_time "
        "current_timestamp date datetime dense_rank exp first_value floor format glob group_concat ifnull "
        "iif "
        "instr json_extract julianday lag last_value lead length like ln log log10 lower ltrim max min mod "
        "nth_value "
        "ntile "
        "nullif percent_rank pow power printf rank replace round row_number rtrim sign sqrt strftime "
        "string_agg substr substring sum time total trim trunc typeof unicode unixepoch upper"_s.split(u' ');
    return harmless.contains(QLatin1StringView(name), Qt::CaseInsensitive);
}

bool isNamedLike(const char *name, QLatin1StringView prefix)
{
    return QLatin1StringView(name).startsWith(prefix, Qt::CaseInsensitive);
}

int authorise(void * /*context*/, int action, const char *table, const char *detail, const char * /*schema*/,
              const char *insideView)
{
    bool allowed = action == SQLITE_SELECT || action == SQLITE_RECURSIVE;
    if (action == SQLITE_FUNCTION)
        allowed = isHarmlessFunction(detail);
    if (action == SQLITE_READ && !isNamedLike(table, "sqlite_"_L1) && !isNamedLike(table, "pragma_"_L1)) {
        // For count(*), SQLite names no column, and does not say through which view it came.
        allowed = isNamedLike(table, viewPrefix) || isNamedLike(insideView, viewPrefix) ||
                  QLatin1StringView(detail).isEmpty();
    }
    return allowed ? SQLITE_OK : SQLITE_DENY;
}

void confine(sqlite3 *connection, const QueryLimits &limits)
{
    sqlite3_drop_modules(connection, nullptr);
    useUnicodeCase(connection);
    // Otherwise a misspelt "column" would be taken for text, and give a wrong answer with no error.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    sqlite3_limit(connection, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(connection, SQLITE_LIMIT_VARIABLE_NUMBER, 0);
    sqlite3_limit(connection, SQLITE_LIMIT_COLUMN, limits.columns);
    sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, limits.cellBytes);
    sqlite3_limit(connection, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, longestLikePattern);
    // Each step can hold a value, so this bounds the memory of the values that are under way.
    sqlite3_limit(connection, SQLITE_LIMIT_VDBE_OP, 10'000);
    sqlite3_set_authorizer(connection, authorise, nullptr);
}

tl::unexpected<Error> lastFailureOf(sqlite3 *connection)
{
    const QString cause = QString::fromUtf8(sqlite3_errmsg(connection));
    switch (sqlite3_errcode(connection)) {
    case SQLITE_AUTH:
        return fail(ErrorCode::Refused, Tr::tr("Only a SELECT over the views is allowed (%1).").arg(cause));
    case SQLITE_ERROR:
    case SQLITE_MISMATCH:
    case SQLITE_SCHEMA:
        return fail(ErrorCode::Refused, Tr::tr("The database refused the query: %1.").arg(cause));
    case SQLITE_TOOBIG:
    case SQLITE_NOMEM:
        return fail(ErrorCode::LimitExceeded, Tr::tr("The query, or a value in it, is too large."));
    default:
        return fail(ErrorCode::Storage, Tr::tr("The workspace could not be read: %1.").arg(cause));
    }
}

Result<SqliteHandle> openSqlite(const QString &path, int flags)
{
    sqlite3 *opened = nullptr;
    const int code = sqlite3_open_v2(path.toUtf8().constData(), &opened, flags, nullptr);
    SqliteHandle connection(opened, sqlite3_close);
    if (code != SQLITE_OK)
        return lastFailureOf(opened);
    return connection;
}

Result<SqliteProgram> compileOne(sqlite3 *connection, const QByteArray &sql)
{
    sqlite3_stmt *compiled = nullptr;
    const char *rest = nullptr;
    if (sqlite3_prepare_v2(connection, sql.constData(), -1, &compiled, &rest) != SQLITE_OK)
        return lastFailureOf(connection);
    SqliteProgram program(compiled, sqlite3_finalize);
    sqlite3_stmt *second = nullptr;
    const bool endsThere = sqlite3_prepare_v2(connection, rest, -1, &second, nullptr) == SQLITE_OK && !second;
    sqlite3_finalize(second);
    if (!program || !endsThere || !sqlite3_stmt_readonly(compiled) || sqlite3_stmt_isexplain(compiled) ||
        sqlite3_column_count(compiled) == 0)
        return fail(ErrorCode::Refused, Tr::tr("The query must be exactly one SELECT statement."));
    return program;
}

/// An empty database that has a table in place of each view, and nothing else.
Result<SqliteHandle> standInFor(sqlite3 *workspace)
{
    CS_LET(standIn, openSqlite(u":memory:"_s, SQLITE_OPEN_READWRITE));
    const QString definitions =
        u"SELECT 'CREATE TABLE ' || quote(v.name) || ' (' || group_concat(quote(c.name)) || ')' "
        "FROM sqlite_master v, pragma_table_info(v.name) c WHERE v.type = 'view' AND v.name GLOB '%1*' "
        "GROUP BY v.name"_s.arg(viewPrefix);
    const auto create = [](void *target, int /*columns*/, char **values, char ** /*names*/) {
        return sqlite3_exec(static_cast<sqlite3 *>(target), values[0], nullptr, nullptr, nullptr);
    };
    if (sqlite3_exec(workspace, definitions.toUtf8().constData(), create, standIn.get(), nullptr) !=
        SQLITE_OK)
        return lastFailureOf(workspace);
    return std::move(standIn);
}

AnswerCell cellAt(sqlite3_stmt *program, int column)
{
    switch (sqlite3_column_type(program, column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return qint64(sqlite3_column_int64(program, column));
    case SQLITE_FLOAT: {
        const double real = sqlite3_column_double(program, column);
        return qIsFinite(real) ? AnswerCell(real) : AnswerCell();
    }
    default:
        const auto *text = reinterpret_cast<const char *>(sqlite3_column_text(program, column));
        return QString::fromUtf8(text, sqlite3_column_bytes(program, column));
    }
}

Result<AnswerTable> collectRows(sqlite3_stmt *program, const QueryLimits &limits)
{
    AnswerTable table;
    for (int column = 0; column < sqlite3_column_count(program); ++column)
        table.columns << QString::fromUtf8(sqlite3_column_name(program, column));
    qint64 bytes = 0;
    for (int code = sqlite3_step(program); code != SQLITE_DONE; code = sqlite3_step(program)) {
        if (code != SQLITE_ROW)
            return lastFailureOf(sqlite3_db_handle(program));
        table.truncated = table.rows.size() == limits.rows;
        if (table.truncated)
            break;
        AnswerRow &row = table.rows.emplace_back();
        for (int column = 0; column < table.columns.size(); ++column) {
            row << cellAt(program, column);
            bytes += sqlite3_column_bytes(program, column);
        }
        if (bytes > limits.resultBytes)
            return resultTooLarge(limits);
    }
    return table;
}

} // namespace

Result<AnswerTable> confinedSqliteQuery(const QString &path, const QString &sql, const QueryLimits &limits,
                                        const std::stop_token &stop)
{
    const QDeadlineTimer deadline(limits.time);
    auto mustStop = [&] { return stop.stop_requested() || deadline.hasExpired(); };
    CS_LET(workspace, openSqlite(QFileInfo(path).absoluteFilePath(), SQLITE_OPEN_READONLY));
    sqlite3_busy_timeout(workspace.get(), int(limits.time.count()));
    CS_LET(standIn, standInFor(workspace.get()));
    for (sqlite3 *connection : {workspace.get(), standIn.get()}) {
        confine(connection, limits);
        sqlite3_progress_handler(
            connection, stepsBetweenLooksAtTheClock,
            [](void *ask) { return int((*static_cast<decltype(mustStop) *>(ask))()); }, &mustStop);
    }

    // The authorizer cannot tell a view from a WITH clause of the same name. But what compiles where there
    // are no tables names no table.
    const QByteArray text = sql.toUtf8();
    const SqliteBudget budget(limits.memoryBytes, deadline);
    Result<AnswerTable> table =
        compileOne(standIn.get(), text)
            .and_then([&](const SqliteProgram &) { return compileOne(workspace.get(), text); })
            .and_then([&](const SqliteProgram &program) { return collectRows(program.get(), limits); });
    if (stop.stop_requested())
        return cancelled();
    if (!table && deadline.hasExpired())
        return outOfTime(limits);
    return table;
}

} // namespace countersign::ledger
