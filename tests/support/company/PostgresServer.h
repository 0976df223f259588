#pragma once

#include "core/base/Result.h"

#include <QProcess>
#include <QTemporaryDir>

namespace countersign::test {

/// Whether CTest is running this test for the second time, on PostgreSQL.
bool testsOnServer();

#define SKIP_ON_SERVER()                                                                                     \
    do {                                                                                                     \
        if (countersign::test::testsOnServer())                                                              \
            QSKIP("This is about a workspace that is a file.");                                              \
    } while (false)

/// The file itself or, in a run on PostgreSQL, the URL for this officer of a database that stands for it.
QString workspaceAt(const QString &file, const QString &officer);

/// The same workspace for someone whom no grant, and on a server no trigger, holds back.
QString withFullRights(const QString &location);

/// A private PostgreSQL on loopback, which ends with this process. Every role signs in with a password.
class PostgresServer
{
public:
    struct Options {
        /// With a certificate for "localhost" that is its own authority.
        bool tls = false;
        bool durable = false;
    };

    static constexpr QStringView password = u"p@ss/w0rd;'secret";

    explicit PostgresServer(Options options);
    ~PostgresServer();
    /// The one that a test's officers share.
    static PostgresServer &shared();

    void start();
    /// As in a crash, if `abruptly`.
    void stop(bool abruptly = false);
    quint16 port() const { return m_port; }
    QByteArray log() const;
    /// Makes "NAME.crt" and "NAME.key", and returns the path of the first. The server's own is "server".
    QString certificate(const QString &name);

    /// Its owner is the role "owner". Nobody may be connected to the one that it is a copy of.
    QString newDatabase(const QString &copyOf = QStringLiteral("template0"));
    void addRole(const QString &role);
    /// Sets the ledger up if need be, and does what the manual says to add an "officer" or an "auditor".
    QString admit(const QString &role, const QString &database,
                  const QString &as = QStringLiteral("officer"));
    /// Through another port, if one is given.
    QString url(const QString &role, const QString &database, quint16 port = 0) const;

private:
    void prepare(QProcess &process) const;
    void runTool(const QString &program, const QStringList &arguments) const;
    void administer(const QString &sql) const;

    Options m_options;
    QTemporaryDir m_folder;
    QString m_programs;
    quint16 m_port = 0;
    QProcess m_process;
    QStringList m_roles;
    int m_databases = 0;
};

/// One statement on a connection of its own, to a file or a server.
Result<void> runSql(const QString &location, const QString &sql);

} // namespace countersign::test
