#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Overview.h"

/// The sums behind the overview.
namespace countersign::ledger {

struct DayTotal {
    QDate date;
    Status status = Status::Approved;
    Sum sum;
    int payments = 0;
    /// Rejected, and yet paid.
    bool arePaidAnyway = false;
    /// Approved, and turned down or returned by the bank.
    bool haveComeBack = false;
};

/// At least one for each date, status and currency, oldest first.
Result<QList<DayTotal>> dayTotals(Ledger &ledger, const Period &period);

/// Spellings that differ only in letter case count as one.
Result<QList<Ranked>> topVendors(Ledger &ledger, const Period &period);
Result<QList<Ranked>> topLabels(Ledger &ledger, const Period &period);

Result<QList<CheckRecord>> checkRecords(Ledger &ledger, const Period &period);

Result<AgentRecord> agentRecord(Ledger &ledger, const Period &period);
/// Last stored first. Only ids below `before`, unless it is zero. Those that came back are not among the
/// approved.
Result<QList<PaymentId>> idsInSlice(Ledger &ledger, const Slice &slice, PaymentId before, int limit);

/// Of all payments that stand, history too.
Result<QList<Currency>> currenciesInUse(Ledger &ledger);

} // namespace countersign::ledger
