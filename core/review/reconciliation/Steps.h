#pragma once

#include "core/review/reconciliation/Worksheet.h"

namespace countersign::review {

// The steps of reconciling, in their order. Each is in the file that is named beside it.

/// Accounts.cpp: entries that an earlier report showed without their account.
void checkAccountsOfRepeats(Worksheet &sheet);
/// Transfers.cpp: entries that are one line, by id, then by account, amount and reference, then by name.
void matchTransfers(Worksheet &sheet);
/// LumpSums.cpp: entries that are several lines of a release.
Result<void> matchLumpSums(Worksheet &sheet);
/// Transfers.cpp: entries that name a line, but repeat it or pay another amount.
void matchStrayTransfers(Worksheet &sheet);
/// Returns.cpp
void matchReturns(Worksheet &sheet);
/// Statuses.cpp
Result<void> applyStatuses(Worksheet &sheet);
/// Leftovers.cpp: money that left and is no line, and lines that should have left by now.
void judgeUnmatchedEntries(Worksheet &sheet);
Result<void> judgeUnbookedLines(Worksheet &sheet);

} // namespace countersign::review
