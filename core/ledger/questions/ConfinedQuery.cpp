#include "core/ledger/questions/ConfinedQuery.h"

#include "core/base/Text.h"
#include "core/ledger/questions/ConfinedPostgres.h"
#include "core/ledger/questions/ConfinedSqlite.h"
#include "core/ledger/sql/drivers/ServerAddress.h"

namespace countersign::ledger {

Result<AnswerTable> confinedQuery(const QString &location, const QString &sql, const QueryLimits &limits,
                                  const std::stop_token &stop)
{
    if (sql.toUtf8().size() > limits.sqlBytes)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("The query is longer than %L1 bytes.").arg(limits.sqlBytes));
    // A database would stop reading there, and run less than the officer is shown.
    if (sql.contains(QChar::Null))
        return fail(ErrorCode::Refused, Tr::tr("The query holds a null character."));
    return (isServerAddress(location) ? confinedPostgresQuery : confinedSqliteQuery)(location, sql, limits,
                                                                                     stop);
}

QString dialectOf(const QString &location)
{
    return isServerAddress(location) ? u"PostgreSQL"_s : u"SQLite"_s;
}

tl::unexpected<Error> outOfTime(const QueryLimits &limits)
{
    return fail(ErrorCode::LimitExceeded,
                Tr::tr("The query was stopped after %L1 s.").arg(double(limits.time.count()) / 1000));
}

tl::unexpected<Error> resultTooLarge(const QueryLimits &limits)
{
    return fail(ErrorCode::LimitExceeded,
                Tr::tr("The result is larger than %L1 bytes.").arg(limits.resultBytes));
}

} // namespace countersign::ledger
