#include "core/settings/TeamServer.h"

#include "core/base/Text.h"
#include "core/settings/Keys.h"
#include "core/settings/Store.h"

#include <QUrl>

namespace countersign::settings {
namespace {

constexpr std::array<std::pair<QStringView, QString TeamServer::*>, 7> serverFields{{
    {u"host", &TeamServer::host},
    {u"database", &TeamServer::database},
    {u"role", &TeamServer::role},
    {u"tls", &TeamServer::tls},
    {u"authority", &TeamServer::authority},
    {u"client_certificate", &TeamServer::clientCertificate},
    {u"client_key", &TeamServer::clientKey},
}};

QString percentEncoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

} // namespace

QString TeamServer::name() const
{
    return u"postgresql://%1@%2:%3/%4"_s.arg(percentEncoded(role), percentEncoded(host),
                                             QString::number(port), percentEncoded(database));
}

QString TeamServer::url(const QString &password) const
{
    QStringList options;
    const std::initializer_list<std::pair<QStringView, QString>> all{{u"sslmode", tls},
                                                                     {u"sslrootcert", authority},
                                                                     {u"sslcert", clientCertificate},
                                                                     {u"sslkey", clientKey},
                                                                     {u"password", password}};
    for (const auto &[keyword, value] : all) {
        if (!value.isEmpty())
            options << u"%1=%2"_s.arg(keyword, percentEncoded(value));
    }
    return name() + u'?' + options.join(u'&');
}

TeamServer savedTeamServer()
{
    const Store store(u"team"_s);
    TeamServer server;
    for (const auto &[key, field] : serverFields)
        server.*field = store.value(key, server.*field).toString();
    server.port = store.value("port", server.port).toInt();
    server.inUse = store.value("in_use").toBool();
    return server;
}

Result<void> saveTeamServer(const TeamServer &server)
{
    Store store(u"team"_s);
    for (const auto &[key, field] : serverFields)
        store.setValue(key, server.*field);
    store.setValue("port", server.port);
    store.setValue("in_use", server.inUse);
    return store.commit();
}

Result<void> leaveTeamServer()
{
    TeamServer server = savedTeamServer();
    return std::exchange(server.inUse, false) ? saveTeamServer(server) : Result<void>();
}

QFuture<QString> locationToOpen(const QString &given)
{
    const TeamServer server = savedTeamServer();
    if (given.isEmpty() ? !server.inUse : given != server.name())
        return QtFuture::makeReadyFuture(QString(given));
    return findPassword(server.name()).then([server](const Key &password) {
        return server.url(password.secret);
    });
}

} // namespace countersign::settings
