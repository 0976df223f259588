#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Alarm.h"

namespace countersign::ledger {

/// Open and closed ones, in order of id.
Result<QList<Alarm>> allAlarms(Ledger &ledger);

/// Each has its id.
Result<void> raiseAlarms(Ledger &ledger, const QList<Alarm> &alarms);

/// `matched` is the line that an officer says the entry is. `import` is the file that has settled the matter.
Event eventThatCloses(AlarmId alarm, const Message &why, PaymentId matched = 0, ImportId import = 0);

} // namespace countersign::ledger
