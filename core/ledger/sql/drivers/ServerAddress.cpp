#include "core/ledger/sql/drivers/ServerAddress.h"

#include "core/base/Hosts.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <libpq-fe.h>

#include <memory>

namespace countersign::ledger {

bool isServerAddress(const QString &address)
{
    static const QRegularExpression meant(uR"(^\s*postgres(ql)?:|(?<!^[a-z])://|\bpassword=)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return address.contains(meant);
}

Result<ServerParameters> parseServerAddress(const QString &url)
{
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(url.trimmed().toUtf8().constData(), nullptr), &PQconninfoFree);
    ServerParameters parameters;
    for (const PQconninfoOption *option = options.get(); option && option->keyword; ++option) {
        if (option->val && *option->val != '\0')
            parameters[QString::fromUtf8(option->keyword)] = QString::fromUtf8(option->val);
    }
    // A password with a bare @ or / spills into the fields after it.
    static const QRegularExpression ports(u"^[0-9,]*$"_s);
    const bool spilt = !parameters.value(u"port"_s).contains(ports) ||
                       (parameters.value(u"host"_s) + parameters.value(u"dbname"_s)).contains(u'@');
    if (!options || spilt || !url.contains("://"_L1)) {
        return fail(ErrorCode::NotAWorkspace,
                    Tr::tr("The workspace's URL cannot be read. It looks like "
                           "postgresql://role@host:5432/database, with PostgreSQL's options after a question "
                           "mark. Signs such as @ and / in a password must be percent-encoded."));
    }
    return parameters;
}

QString shownAddress(const QString &address)
{
    if (!isServerAddress(address))
        return address;
    const ServerParameters parameters = parseServerAddress(address).value_or(ServerParameters());
    const auto part = [&](const QString &keyword, const QString &pattern) {
        return parameters.contains(keyword) ? pattern.arg(parameters[keyword]) : QString();
    };
    return "postgresql://"_L1 + part(u"user"_s, u"%1@"_s) + parameters.value(u"host"_s) +
           part(u"port"_s, u":%1"_s) + part(u"dbname"_s, u"/%1"_s);
}

QString defaultTlsMode(const ServerParameters &parameters)
{
    const auto inForce = [&](const QString &keyword, const char *variable) {
        return parameters.value(keyword, qEnvironmentVariable(variable));
    };
    const QStringList hosts =
        inForce(u"host"_s, "PGHOST").split(u',') + inForce(u"hostaddr"_s, "PGHOSTADDR").split(u',');
    const auto isLocal = [](const QString &host) {
        return host.isEmpty() || host.startsWith(u'/') || isThisMachine(host);
    };
    // A service's file may name any host.
    const bool isKnown = inForce(u"service"_s, "PGSERVICE").isEmpty();
    return isKnown && std::ranges::all_of(hosts, isLocal) ? qEnvironmentVariable("PGSSLMODE", u"prefer"_s)
                                                          : u"verify-full"_s;
}

} // namespace countersign::ledger
