#pragma once

#include "core/ledger/questions/ConfinedQuery.h"

namespace countersign::ledger {

/// confinedQuery(), for a workspace on a server.
Result<AnswerTable> confinedPostgresQuery(const QString &url, const QString &sql, const QueryLimits &limits,
                                          const std::stop_token &stop);

} // namespace countersign::ledger
