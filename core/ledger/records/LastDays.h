#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

/// The days that the record has reached, which no clock can take back. Ledger::memory() keeps one.
class LastDays
{
public:
    /// Whether an event after this one is dated later than `day`, in UTC.
    Result<bool> hasPassed(Database &database, QDate day, EventId since);

private:
    /// The events in between have been read.
    EventId m_after = std::numeric_limits<EventId>::max();
    EventId m_upTo = 0;
    QMap<QString, EventId> m_lastOfDay;
};

} // namespace countersign::ledger
