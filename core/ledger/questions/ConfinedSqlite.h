#pragma once

#include "core/ledger/questions/ConfinedQuery.h"

namespace countersign::ledger {

/// confinedQuery(), for a workspace that is a file.
Result<AnswerTable> confinedSqliteQuery(const QString &path, const QString &sql, const QueryLimits &limits,
                                        const std::stop_token &stop);

} // namespace countersign::ledger
