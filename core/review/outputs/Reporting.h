#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/AuditLog.h"
#include "core/reports/BatchReport.h"

namespace countersign::review {

/// Gathers from the ledger all that a report says about the log's batch.
Result<reports::BatchReport> loadReport(ledger::Ledger &ledger, const AuditLog &log);

} // namespace countersign::review
