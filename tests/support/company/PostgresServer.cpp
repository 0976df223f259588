#include "tests/support/company/PostgresServer.h"

#include "core/base/Files.h"
#include "core/ledger/sql/Migrations.h"
#include "tests/support/company/Company.h"

#include <QTcpServer>
#include <QThread>
#include <QUrl>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>
#endif

namespace countersign::test {
namespace {

#ifdef Q_OS_LINUX
/// PostgreSQL refuses to run as root.
constexpr uid_t nobody = 65534;

void handOver(const QString &folder)
{
    if (geteuid() == 0 && chown(qPrintable(folder), nobody, nobody) != 0)
        qFatal("Cannot hand the server its folder.");
}

void runAsOwnerOfFolder(QProcess &process)
{
    process.setChildProcessModifier([] {
        if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
}

void askToStop(QProcess &server, bool abruptly)
{
    kill(pid_t(server.processId()), abruptly ? SIGQUIT : SIGINT);
}
#else
void handOver(const QString &)
{
    qFatal("The tests' own server runs only on Linux.");
}
void runAsOwnerOfFolder(QProcess &) {}
void askToStop(QProcess &, bool) {}
#endif

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace

bool testsOnServer()
{
    return qEnvironmentVariable("COUNTERSIGN_TEST_DATABASE") == "postgresql"_L1;
}

QString workspaceAt(const QString &file, const QString &officer)
{
    if (!testsOnServer())
        return file;
    static QHash<QString, QString> databases;
    static QHash<std::pair<QString, QString>, QString> urls;
    if (!databases.contains(file))
        databases[file] = PostgresServer::shared().newDatabase();
    QString &url = urls[{file, officer}];
    if (url.isEmpty())
        url = PostgresServer::shared().admit(officer, databases[file]);
    return url;
}

QString withFullRights(const QString &location)
{
    return testsOnServer() ? PostgresServer::shared().url(u"admin"_s, location.section(u'/', -1)) +
                                 "?options=-csession_replication_role%3Dreplica"_L1
                           : location;
}

PostgresServer::PostgresServer(Options options) : m_options(options), m_port(freePort())
{
    handOver(m_folder.path());
    QProcess asked;
    asked.start(u"pg_config"_s, {u"--bindir"_s});
    asked.waitForFinished(-1);
    m_programs = QString::fromLocal8Bit(asked.readAllStandardOutput()).trimmed();

    must(writeFile(m_folder.filePath(u"password"_s), password.toUtf8()));
    QFile::setPermissions(m_folder.filePath(u"password"_s), QFile::ReadOwner | QFile::ReadOther);
    runTool(m_programs + "/initdb"_L1, u"-D data -U admin --pwfile password -A scram-sha-256 -E UTF8 "
                                       "--locale C.UTF-8 --no-sync"_s.split(u' '));
    start();
}

PostgresServer::~PostgresServer()
{
    stop(true);
}

QByteArray PostgresServer::log() const
{
    return must(readFile(m_folder.filePath(u"log"_s), 1 << 24));
}

PostgresServer &PostgresServer::shared()
{
    static PostgresServer server({});
    return server;
}

void PostgresServer::prepare(QProcess &process) const
{
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    runAsOwnerOfFolder(process);
}

void PostgresServer::runTool(const QString &program, const QStringList &arguments) const
{
    QProcess tool;
    prepare(tool);
    tool.start(program, arguments);
    if (!tool.waitForFinished(-1) || tool.exitCode() != 0)
        qFatal("%s failed: %s %s", qPrintable(program), qPrintable(tool.errorString()),
               tool.readAll().constData());
}

QString PostgresServer::certificate(const QString &name)
{
    const QString path = m_folder.filePath(name + ".crt"_L1);
    if (!QFile::exists(path)) {
        runTool(u"openssl"_s, u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
                              "-subj /CN=localhost -keyout %1.key -out %1.crt"_s.arg(name)
                                  .split(u' '));
    }
    return path;
}

void PostgresServer::start()
{
    QStringList arguments =
        u"-D data -h 127.0.0.1 -p %1 -c unix_socket_directories="_s.arg(m_port).split(u' ');
    if (!m_options.durable)
        arguments << u"--fsync=off"_s;
    if (m_options.tls) {
        arguments << u"--ssl=on"_s << "--ssl_cert_file="_L1 + certificate(u"server"_s)
                  << "--ssl_key_file="_L1 + m_folder.filePath(u"server.key"_s);
    }
    prepare(m_process);
    m_process.setStandardOutputFile(m_folder.filePath(u"log"_s));
    m_process.start(m_programs + "/postgres"_L1, arguments);
    while (!ledger::Database(url(u"admin"_s, u"postgres"_s)).open()) {
        if (m_process.waitForFinished(10) || m_process.state() == QProcess::NotRunning)
            qFatal("PostgreSQL did not start: %s", log().constData());
    }
}

void PostgresServer::stop(bool abruptly)
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    askToStop(m_process, abruptly);
    m_process.waitForFinished(-1);
}

void PostgresServer::administer(const QString &sql) const
{
    must(runSql(url(u"admin"_s, u"postgres"_s), sql));
}

QString PostgresServer::newDatabase(const QString &copyOf)
{
    addRole(u"owner"_s);
    const QString name = u"ledger%1"_s.arg(++m_databases);
    administer(u"CREATE DATABASE %1 OWNER owner TEMPLATE %2"_s.arg(name, copyOf));
    return name;
}

void PostgresServer::addRole(const QString &role)
{
    if (!m_roles.contains(role))
        administer(u"CREATE ROLE \"%1\" LOGIN PASSWORD $$%2$$"_s.arg(m_roles.emplace_back(role), password));
}

QString PostgresServer::admit(const QString &role, const QString &database, const QString &as)
{
    addRole(role);
    ledger::Database owner(url(u"owner"_s, database));
    must(ledger::openAndMigrate(owner));
    must(owner.run(u"CALL countersign.add_%1(?)"_s.arg(as), {role}));
    return url(role, database);
}

QString PostgresServer::url(const QString &role, const QString &database, quint16 port) const
{
    return u"postgresql://%1:%2@127.0.0.1:%3/%4"_s.arg(
        role, QString::fromLatin1(QUrl::toPercentEncoding(password.toString())),
        QString::number(port != 0 ? port : m_port), database);
}

Result<void> runSql(const QString &location, const QString &sql)
{
    ledger::Database database(location);
    return database.open().and_then([&] { return database.run(sql); });
}

} // namespace countersign::test
