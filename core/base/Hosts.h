#pragma once

#include "core/base/Text.h"

#include <QHostAddress>

namespace countersign {

/// Whether what is sent to this host's name or address crosses no network.
inline bool isThisMachine(const QString &host)
{
    return host.compare("localhost"_L1, Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback();
}

} // namespace countersign
