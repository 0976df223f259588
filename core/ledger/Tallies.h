#pragma once

#include "core/ledger/Ledger.h"

/// The table `tallies`: what each batch's lines add up to. Whatever writes `payments` keeps it in step.
namespace countersign::ledger {

/// For lines that were just stored.
Result<void> tallyNewLines(Database &database, PaymentId first, PaymentId last);

/// Takes the lines out of the tallies, lets `change` rewrite them, and counts them in again.
Result<void> retally(Database &database, const QList<PaymentId> &lines, const Ledger::Step &change);

/// Fails with ErrorCode::Mismatch unless the table is what the lines add up to.
Result<void> verifyTallies(Database &database);

} // namespace countersign::ledger
