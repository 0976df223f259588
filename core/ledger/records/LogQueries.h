#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/PeriodLog.h"

namespace countersign::ledger {

/// All of a period's log but its briefing.
Result<PeriodLog> selectLog(Ledger &ledger, const LogQuery &query);

/// Of reviewed payments, in the order asked for.
Result<QList<LogEntry>> entriesWithIds(Ledger &ledger, const QList<PaymentId> &ids);

} // namespace countersign::ledger
