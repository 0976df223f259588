#include "core/ledger/sql/drivers/PostgresFailures.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::ledger {
namespace {

struct KnownCause {
    QStringView pattern;
    QString sentence;
    bool mayPass = false;
    bool isRefusal = false;
};

/// The first that matches counts.
QList<KnownCause> knownCauses()
{
    return {
        {u"password authentication failed", Tr::tr("The password is wrong, or there is no such role."), false,
         true},
        {u"no password supplied", Tr::tr("The server wants a password, and none was given."), false, true},
        {u"role \".*\" (does not exist|is not permitted)",
         Tr::tr("There is no such role, or it may not sign in."), false, true},
        {u"database \".*\" does not exist", Tr::tr("The server has no database of that name.")},
        {u"root certificate file",
         Tr::tr("The certificate authority's file, with which to check the server, cannot be read.")},
        {u"certificate .*does not match host name",
         Tr::tr("The server's certificate is for another host name.")},
        {u"certificate verify failed",
         Tr::tr("The server's certificate has expired, or is not signed by the authority that was given.")},
        {u"does not support SSL", Tr::tr("The server does not offer TLS.")},
        {u"pg_hba\\.conf",
         Tr::tr("The server's rules do not admit this role from this machine, or not in this way.")},
        {u"could not translate host name", Tr::tr("No host has that name.")},
        {u"database system is", Tr::tr("The server is starting or stopping."), true},
        {u"Connection refused|No such file or directory", Tr::tr("Nothing listens on that host and port."),
         true},
        {u"closed the connection|Connection reset|terminating connection|EOF detected",
         Tr::tr("The server closed the connection."), true},
        {u"timeout expired|timed out|No route|unreachable", Tr::tr("The host does not answer.")},
    };
}

} // namespace

ConnectFailure explainConnect(const QString &report, const QString &location)
{
    const QString detail = report.section(u'\n', 0, 0).section("failed: "_L1, -1).simplified();
    const QString sentence = Tr::tr("Cannot connect to %1. %2");
    for (const KnownCause &cause : knownCauses()) {
        if (report.contains(QRegularExpression(cause.pattern.toString())))
            return {{ErrorCode::Storage, sentence.arg(location, cause.sentence + u" (%1)"_s.arg(detail))},
                    cause.mayPass,
                    cause.isRefusal};
    }
    return {{ErrorCode::Storage, sentence.arg(location, report.simplified())},
            false,
            report.contains("authentication failed"_L1)};
}

Error connectionLost(const QString &location)
{
    return {ErrorCode::Storage, Tr::tr("The connection to %1 was lost.").arg(location)};
}

Error explainStatement(const QString &sqlState, const QString &report, const QString &location,
                       const QString &role)
{
    if (sqlState == "42501"_L1) {
        return {ErrorCode::Refused,
                Tr::tr("The database does not allow the role %1 to do this (%2). Only an officer's role can "
                       "add to the record.")
                    .arg(role, report)};
    }
    // The tables vanish from the sight of a role that is removed while it is connected.
    if (sqlState == "42P01"_L1) {
        return {
            ErrorCode::Refused,
            Tr::tr("The role %1 is neither an officer nor an auditor of %2. The database's owner can add it.")
                .arg(role, location)};
    }
    if (sqlState == "53100"_L1)
        return {ErrorCode::DiskFull,
                Tr::tr("The disk that holds %1 is full. Nothing was changed.").arg(location)};
    if (sqlState == "55P03"_L1)
        return {ErrorCode::Storage, Tr::tr("Another program keeps the workspace %1 locked.").arg(location)};
    return {ErrorCode::Storage, Tr::tr("The workspace %1 reports: %2.").arg(location, report)};
}

} // namespace countersign::ledger
