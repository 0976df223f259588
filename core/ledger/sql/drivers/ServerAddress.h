#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace countersign::ledger {

/// libpq's keywords, such as "host" and "sslmode", with their values.
using ServerParameters = QMap<QString, QString>;

/// Whether it is meant as a URL, and not as a file's name.
bool isServerAddress(const QString &address);

/// The failure never quotes the URL, in which a password could be anywhere.
Result<ServerParameters> parseServerAddress(const QString &url);

/// A file's name as it is, or a URL without its password and options.
QString shownAddress(const QString &address);

/// The sslmode for an address that names none: the server must prove itself unless it is this machine.
QString defaultTlsMode(const ServerParameters &parameters);

} // namespace countersign::ledger
