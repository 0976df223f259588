#pragma once

#include "core/base/Result.h"
#include "core/payments/LedgerAnswer.h"

#include <chrono>
#include <stop_token>

/// Runs SQL that nobody has vetted.
namespace countersign::ledger {

/// Such SQL can read the views whose names start like this, and nothing else.
constexpr QLatin1StringView viewPrefix{"ledger_"};

struct QueryLimits {
    std::chrono::milliseconds time{5000};
    /// Further rows are left off, and the table says so.
    int rows = 10'000;
    int columns = 64;
    int sqlBytes = 20'000;
    /// For any one value, also on the way to the result.
    int cellBytes = 100'000;
    qint64 resultBytes = 32 << 20;
    /// What SQLite may hold at once to compile and run it.
    qint64 memoryBytes = 128 << 20;
};

/// Runs one SELECT on a read-only connection of its own, on the calling thread. No cell is Money yet.
/// The query is at fault if it fails with ErrorCode::Refused or ErrorCode::LimitExceeded.
Result<AnswerTable> confinedQuery(const QString &location, const QString &sql, const QueryLimits &limits = {},
                                  const std::stop_token &stop = {});

/// The database's name as a model knows it, such as "SQLite".
QString dialectOf(const QString &location);

tl::unexpected<Error> outOfTime(const QueryLimits &limits);
tl::unexpected<Error> resultTooLarge(const QueryLimits &limits);

} // namespace countersign::ledger
