#include "core/ledger/sql/drivers/PostgresDriver.h"

#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/ledger/sql/drivers/PostgresFailures.h"
#include "core/ledger/sql/drivers/PostgresRows.h"

#include <QHash>
#include <QMutex>

#include <libpq-fe.h>

namespace countersign::ledger {
namespace {

/// A cut cable is noticed within a quarter of a minute, unless the URL says otherwise.
ServerParameters defaultParameters()
{
    return {{u"connect_timeout"_s, u"10"_s},     {u"keepalives_idle"_s, u"5"_s},
            {u"keepalives_interval"_s, u"3"_s},  {u"keepalives_count"_s, u"3"_s},
            {u"tcp_user_timeout"_s, u"30000"_s}, {u"fallback_application_name"_s, u"Countersign"_s}};
}

/// The server's own keepalives end the turn of a writer that has vanished.
constexpr auto sessionSetUp = "SET search_path = countersign, pg_temp; SET client_min_messages = error; "
                              "SET standard_conforming_strings = on; SET datestyle = ISO; "
                              "SET lock_timeout = '120s'; SET jit = off; SET tcp_keepalives_idle = 10; "
                              "SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3; "
                              "SELECT set_config('synchronous_commit', 'on', false) "
                              "WHERE current_setting('synchronous_commit') = 'off'; SELECT session_user";

struct Refusals {
    QMutex lock;
    QHash<QString, Error> byUrl;
};

Refusals &refusals()
{
    static Refusals all;
    return all;
}

Result<void> requireNotRefused(const QString &url)
{
    const QMutexLocker locked(&refusals().lock);
    return refusals().byUrl.contains(url) ? fail(refusals().byUrl.value(url)) : Result<void>();
}

std::shared_ptr<PGconn> connectWith(const ServerParameters &parameters)
{
    QByteArrayList texts;
    std::vector<const char *> keywords;
    std::vector<const char *> values;
    for (const auto [keyword, value] : parameters.asKeyValueRange()) {
        keywords.push_back(texts.emplace_back(keyword.toUtf8()).constData());
        values.push_back(texts.emplace_back(value.toUtf8()).constData());
    }
    keywords.push_back(nullptr);
    values.push_back(nullptr);
    return {PQconnectdbParams(keywords.data(), values.data(), 0), PQfinish};
}

} // namespace

PostgresDriver::PostgresDriver(QString url) : m_url(std::move(url)) {}

void PostgresDriver::forgetRefusal(const QString &url)
{
    const QMutexLocker locked(&refusals().lock);
    refusals().byUrl.remove(url);
}

Result<void> PostgresDriver::open()
{
    if (const Result<void> allowed = requireNotRefused(m_url); !allowed) {
        m_worthWaitingFor = false;
        return allowed;
    }
    CS_LET(given, parseServerAddress(m_url));
    ServerParameters parameters = defaultParameters();
    parameters.insert(u"sslmode"_s, defaultTlsMode(given));
    parameters.insert(given);
    parameters.insert(u"client_encoding"_s, u"UTF8"_s);

    m_handle = nullptr;
    m_connection.reset();
    // The cause is told from libpq's English text, as a failure to connect has no code.
    const system::PlainLocale english;
    m_connection = connectWith(parameters);
    if (PQstatus(m_connection.get()) != CONNECTION_OK) {
        const QString report = QString::fromUtf8(PQerrorMessage(m_connection.get()));
        ConnectFailure failure = explainConnect(report, shownAddress(m_url));
        m_worthWaitingFor = !failure.isRefusal && (failure.mayPass || m_wasOpen);
        if (!given.contains(u"sslmode"_s) && (report.contains("SSL"_L1) || report.contains("certificate"_L1)))
            failure.error.message +=
                u' ' + Tr::tr("Another machine must prove itself over TLS. Give its authority’s file as "
                              "sslrootcert in the URL, or another sslmode.");
        if (failure.isRefusal) {
            const QMutexLocker locked(&refusals().lock);
            refusals().byUrl.insert(m_url, {ErrorCode::Refused, failure.error.message});
        }
        return fail(failure.error);
    }
    m_handle = m_connection.get();
    m_wasOpen = m_worthWaitingFor = true;
    PQsetNoticeReceiver(
        m_handle, [](void *, const PGresult *) {}, nullptr);
    CS_LET(reply, checked(PQexec(m_handle, sessionSetUp)));
    m_role = QString::fromUtf8(PQgetvalue(reply.get(), 0, 0));
    return {};
}

bool PostgresDriver::isLost() const
{
    return m_worthWaitingFor && PQstatus(m_handle) != CONNECTION_OK;
}

Result<void> PostgresDriver::begin(Access access)
{
    // After a refusal, which this reports again.
    if (m_handle == nullptr)
        CS_TRY(open());
    if (access == Access::Write)
        return takeTurn();
    CS_TRY(checked(PQexec(m_handle, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")));
    return {};
}

Result<void> PostgresDriver::takeTurn()
{
    const auto ask = [this](const QString &sql) {
        return checked(PQexec(m_handle, sql.arg(advisoryLockClass).toUtf8().constData()));
    };
    // A writer needs no snapshot, since nothing changes during its turn; one taken now would be stale by
    // then.
    CS_LET(tried, ask(u"BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_try_advisory_xact_lock(%1, 0)"_s));
    if (*PQgetvalue(tried.get(), 0, 0) == 't')
        return {};
    CS_LET(holders, ask(u"SELECT min(a.usename::text) FROM pg_locks l JOIN pg_stat_activity a USING (pid) "
                        "WHERE l.locktype = 'advisory' AND l.granted AND l.classid = %1 AND l.objid = 0 "
                        "AND a.datname = current_database()"_s));
    const QString holder = QString::fromUtf8(PQgetvalue(holders.get(), 0, 0));
    if (onWaiting && !holder.isEmpty())
        onWaiting(holder);
    return ask(u"SELECT pg_advisory_xact_lock(%1, 0)"_s)
        .map([](const Reply &) {})
        .map_error([&](Error error) {
            if (!holder.isEmpty())
                error.message += u' ' + Tr::tr("It was the turn of %1.").arg(holder);
            return error;
        });
}

Result<std::unique_ptr<Cursor>> PostgresDriver::prepare(const QString &sql)
{
    return postgresCursor(*this, sql);
}

Result<void> PostgresDriver::insert(QStringView table, QStringView columns, const Rows &rows)
{
    return copyToServer(*this, table, columns, rows);
}

Result<PostgresDriver::Reply> PostgresDriver::checked(pg_result *result)
{
    Reply reply(result, &PQclear);
    if (PQresultStatus(result) != PGRES_FATAL_ERROR)
        return reply;
    const auto field = [&](int name) { return QString::fromUtf8(PQresultErrorField(result, name)); };
    // libpq may not have read the end of the stream behind the server's farewell.
    if (const QString severity = field(PG_DIAG_SEVERITY_NONLOCALIZED); severity != "ERROR"_L1)
        m_handle = nullptr;
    if (PQstatus(m_handle) != CONNECTION_OK)
        return fail(connectionLost(shownAddress(m_url)));
    return fail(explainStatement(field(PG_DIAG_SQLSTATE), field(PG_DIAG_MESSAGE_PRIMARY), shownAddress(m_url),
                                 m_role));
}

} // namespace countersign::ledger
