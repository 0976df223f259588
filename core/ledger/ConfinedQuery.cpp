#include "core/ledger/ConfinedQuery.h"

#include "core/base/Text.h"
#include "core/ledger/ConfinedSqlite.h"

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
    return confinedSqliteQuery(location, sql, limits, stop);
}

QString dialectOf(const QString & /*location*/)
{
    return u"SQLite"_s;
}

} // namespace countersign::ledger
