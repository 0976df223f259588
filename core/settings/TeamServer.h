#pragma once

#include "core/base/Result.h"

#include <QFuture>

namespace countersign::settings {

/// How to reach a team's ledger. The password is in the keychain.
struct TeamServer {
    QString host;
    int port = 5432;
    QString database;
    QString role;
    /// libpq's sslmode.
    QString tls = QStringLiteral("verify-full");
    /// Files. Each may be empty.
    QString authority;
    QString clientCertificate;
    QString clientKey;
    /// Whether it is the workspace that the window and the command line open unless told otherwise.
    bool inUse = false;

    /// Without options. It is also the name of the password in the keychain.
    QString name() const;
    QString url(const QString &password) const;
};

TeamServer savedTeamServer();
Result<void> saveTeamServer(const TeamServer &server);

/// Keeps the server for the connection page, but no longer opens it by default.
Result<void> leaveTeamServer();

/// What to open when the user asked for `given`, which may be empty: the saved server's URL with its password
/// if that server is meant, and else `given`. Call it on the main thread.
QFuture<QString> locationToOpen(const QString &given);

} // namespace countersign::settings
