#pragma once

#include "core/base/Result.h"

/// What PostgreSQL reports, in words that name the cause. `location` is without any password.
namespace countersign::ledger {

struct ConnectFailure {
    Error error;
    /// The server may only be restarting.
    bool mayPass = false;
    /// The server turned the role or its password down. Each further try counts towards a lock-out.
    bool isRefusal = false;
};

ConnectFailure explainConnect(const QString &report, const QString &location);
Error connectionLost(const QString &location);
Error explainStatement(const QString &sqlState, const QString &report, const QString &location,
                       const QString &role);

} // namespace countersign::ledger
