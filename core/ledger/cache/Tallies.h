#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Payment.h"

#include <span>

/// The table `tallies`: what each batch's lines add up to. Whatever writes `payments` keeps it in step.
namespace countersign::ledger {

/// For one or more lines that were just stored, which is always as not yet paid, released or returned.
Result<void> tallyNewLines(Database &database, std::span<const PaymentRecord> lines);

/// Takes the lines out of the tallies, lets `change` rewrite them, and counts them in again.
Result<void> retally(Database &database, const QList<PaymentId> &lines, const Ledger::Step &change);

/// Fails with ErrorCode::Mismatch unless the table is what the lines add up to.
Result<void> verifyTallies(Database &database);

} // namespace countersign::ledger
