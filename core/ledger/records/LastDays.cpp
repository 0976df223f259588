#include "core/ledger/records/LastDays.h"

#include "core/base/Text.h"

namespace countersign::ledger {

Result<bool> LastDays::hasPassed(Database &database, QDate day, EventId since)
{
    if (since < m_after)
        m_after = m_upTo = since;
    CS_TRY(database.forEach(u"SELECT substr(time, 1, 10), max(id) FROM events WHERE id > ? GROUP BY 1"_s,
                            {m_upTo}, [&](Row row) {
                                EventId &last = m_lastOfDay[row.text()];
                                last = row.number();
                                m_upTo = std::max(m_upTo, last);
                            }));
    return std::any_of(m_lastOfDay.upperBound(isoDate(day)), m_lastOfDay.end(),
                       [&](EventId last) { return last > since; });
}

} // namespace countersign::ledger
