#include "core/ledger/questions/ConfinedPostgres.h"

#include "core/base/Text.h"
#include "core/ledger/questions/QueryGrowth.h"
#include "core/ledger/sql/drivers/PostgresDriver.h"

#include <QRegularExpression>

#include <libpq-fe.h>

#include <thread>

namespace countersign::ledger {
namespace {

using Reply = PostgresDriver::Reply;

/// Tells the query's own faults, which go back to the model, from the server's.
Result<Reply> verdictOn(PostgresDriver &server, PGresult *result, const QueryLimits &limits)
{
    const QString state = QString::fromLatin1(PQresultErrorField(result, PG_DIAG_SQLSTATE));
    const QString cause = QString::fromUtf8(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    Result<Reply> reply = server.checked(result);
    if (reply || server.isLost())
        return reply;
    if (state == "57014"_L1)
        return outOfTime(limits);
    return fail(ErrorCode::Refused, Tr::tr("The database refused the query: %1.").arg(cause));
}

/// PostgreSQL parses the query into a view, and confine_question() looks at all that the view refers to. It
/// leaves the transaction read-only.
Result<void> confineOnServer(PostgresDriver &server, const QByteArray &sql, const QueryLimits &limits)
{
    const QByteArray setUp =
        "BEGIN READ WRITE; SET LOCAL statement_timeout = " + QByteArray::number(limits.time.count());
    CS_TRY(server.checked(PQexec(server.handle(), setUp.constData())));
    // A query that parses alone cannot close the bracket that it is put in.
    CS_TRY(verdictOn(server, PQprepare(server.handle(), "question", sql.constData(), 0, nullptr), limits));
    const QByteArray view = "CREATE TEMPORARY VIEW question AS SELECT FROM (" + sql + "\n) AS asked";
    const auto run = [&](const char *statement) {
        return verdictOn(server,
                         PQexecParams(server.handle(), statement, 0, nullptr, nullptr, nullptr, nullptr, 0),
                         limits);
    };
    if (const Result<Reply> made = run(view.constData()); !made) {
        if (made.error().code != ErrorCode::Refused)
            return fail(made.error());
        return fail(ErrorCode::Refused,
                    Tr::tr("The query must be exactly one SELECT statement.") + u' ' + made.error().message);
    }
    CS_TRY(run("SELECT confine_question()"));
    CS_TRY(run("SET TRANSACTION READ ONLY"));
    return {};
}

AnswerCell cellOfReply(const PGresult *row, int column)
{
    constexpr Oid boolean = 16;
    constexpr std::array<Oid, 6> numbers{20, 21, 23, 700, 701, 1700};
    if (PQgetisnull(row, 0, column) != 0)
        return {};
    const QByteArrayView text(PQgetvalue(row, 0, column));
    if (PQftype(row, column) == boolean)
        return qint64(text == "t");
    if (std::ranges::find(numbers, PQftype(row, column)) == numbers.end())
        return QString::fromUtf8(text);
    bool isWhole = false;
    if (const qint64 whole = text.toLongLong(&isWhole); isWhole)
        return whole;
    return qIsFinite(text.toDouble()) ? AnswerCell(text.toDouble()) : AnswerCell();
}

/// A row at a time, so that no more arrives than the limits let through.
Result<AnswerTable> receiveRows(PostgresDriver &server, const QueryLimits &limits)
{
    PQsendQueryPrepared(server.handle(), "question", 0, nullptr, nullptr, nullptr, 0);
    PQsetSingleRowMode(server.handle());
    AnswerTable table;
    for (qint64 bytes = 0; bytes <= limits.resultBytes;) {
        CS_LET(reply, verdictOn(server, PQgetResult(server.handle()), limits));
        const PGresult *row = reply.get();
        for (int column = int(table.columns.size()); column < PQnfields(row); ++column)
            table.columns << QString::fromUtf8(PQfname(row, column));
        if (table.columns.isEmpty() || table.columns.size() > limits.columns)
            return fail(ErrorCode::Refused,
                        Tr::tr("A query must give between 1 and %1 columns.").arg(limits.columns));
        table.truncated = PQntuples(row) > 0 && table.rows.size() == limits.rows;
        if (PQntuples(row) == 0 || table.truncated)
            return table;
        AnswerRow &cells = table.rows.emplace_back();
        for (int column = 0; column < table.columns.size(); ++column) {
            if (PQgetlength(row, 0, column) > limits.cellBytes)
                return fail(ErrorCode::LimitExceeded, Tr::tr("The query, or a value in it, is too large."));
            cells << cellOfReply(row, column);
            bytes += PQgetlength(row, 0, column);
        }
    }
    return resultTooLarge(limits);
}

} // namespace

Result<AnswerTable> confinedPostgresQuery(const QString &url, const QString &sql, const QueryLimits &limits,
                                          const std::stop_token &stop)
{
    // The server has no limit on the memory with which it plans a query.
    constexpr double mostTerms = 20'000'000;
    if (termsOnceExpanded(sql) > mostTerms)
        return fail(ErrorCode::LimitExceeded, Tr::tr("The query, or a value in it, is too large."));

    // Closing this connection rolls the view back.
    PostgresDriver server(url);
    CS_TRY(server.open());
    const std::unique_ptr<PGcancel, decltype(&PQfreeCancel)> canceller(PQgetCancel(server.handle()),
                                                                       &PQfreeCancel);
    const auto cancel = [&] {
        std::array<char, 256> cause{};
        PQcancel(canceller.get(), cause.data(), cause.size());
    };
    // The thread that asks for the stop may be the window's, which must not wait on the network.
    std::jthread cancelling;
    const std::stop_callback onStop(stop, [&] { cancelling = std::jthread(cancel); });

    static const QRegularExpression ending(uR"([;\s]+$)"_s);
    const Result<AnswerTable> table =
        confineOnServer(server, QString(sql).remove(ending).toUtf8(), limits).and_then([&] {
            return stop.stop_requested() ? cancelled() : receiveRows(server, limits);
        });
    return stop.stop_requested() ? cancelled() : table;
}

} // namespace countersign::ledger
