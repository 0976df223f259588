#include "core/ledger/sql/Presence.h"

#include "core/base/Text.h"
#include "core/ledger/sql/drivers/PostgresDriver.h"

namespace countersign::ledger {

Result<Viewers> exchangeOpenCases(Database &database, const QList<PaymentId> &payments)
{
    // The server has room for a few dozen locks for each connection.
    constexpr qsizetype mostLocks = 32;
    // Only what has changed is touched, so that a colleague never sees a gap.
    CS_TRY(database.run(
        u"SELECT CASE WHEN held IS NULL THEN pg_try_advisory_lock_shared(%1, wanted) "
        "WHEN wanted IS NULL THEN pg_advisory_unlock_shared(%1, held) END "
        "FROM unnest(ARRAY[%2]::int[]) wanted FULL JOIN (SELECT objid::int AS held FROM pg_locks "
        "WHERE pid = pg_backend_pid() AND locktype = 'advisory' AND classid = %1) locks ON held = wanted"_s
            .arg(QString::number(advisoryLockClass), idList(payments.mid(0, mostLocks)))));

    Viewers viewers;
    CS_TRY(database.forEach(u"SELECT DISTINCT l.objid::bigint, a.usename::text FROM pg_locks l JOIN "
                            u"pg_stat_activity a USING (pid) "
                            "WHERE l.locktype = 'advisory' AND l.classid = %1 AND l.objid <> 0 AND a.datname "
                            "= current_database() "
                            "AND a.usename <> session_user ORDER BY 1, 2"_s.arg(advisoryLockClass),
                            {}, [&](Row row) {
                                const PaymentId payment = row.number();
                                viewers[payment] << row.text();
                            }));
    return viewers;
}

} // namespace countersign::ledger
