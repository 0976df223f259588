#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Alarm.h"

#include <QSet>

namespace countersign::ledger {

/// Open and closed ones, in order of id.
Result<QList<Alarm>> allAlarms(Ledger &ledger);

/// The lines that an import which stands shows as paid with another amount or account, in each version of
/// their runs from then on. Closing the alarm does not change what was paid.
Result<QSet<PaymentId>> linesPaidOtherwise(Ledger &ledger);

/// By the latest version of each run. An alarm counts for the run of its line or its release, and a question
/// for that of each candidate.
Result<QHash<BatchId, int>> openAlarmsByRun(Ledger &ledger);

/// Each has its id.
Result<void> raiseAlarms(Ledger &ledger, const QList<Alarm> &alarms);

/// `matched` is the line that an officer says the entry is. `import` is the file that has settled the matter.
Event eventThatCloses(AlarmId alarm, const Message &why, PaymentId matched = 0, ImportId import = 0);

} // namespace countersign::ledger
