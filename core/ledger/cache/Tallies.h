#pragma once

#include "core/ledger/Ledger.h"

/// What each batch's lines add up to, cached so that listing the batches reads none of their lines. A batch's
/// tallies are bound to the last events that changed its lines.
namespace countersign::ledger {

/// Stands for all of a batch's lines that are counted alike.
struct LineTally {
    Status status = Status::Held;
    Money sum;
    /// They are paid, released or returned.
    bool isGone = false;
    int lines = 0;
};

/// Of one batch, or of all for zero. Adds up the lines of those that have changed.
Result<QMap<BatchId, QList<LineTally>>> loadTallies(Ledger &ledger, BatchId only = 0);

/// Fails with ErrorCode::Mismatch if tallies that would be believed are not what the lines add up to.
Result<void> verifyTallies(Ledger &ledger);

/// The condition on `events` that the index events_of_status has.
QString changesStatus();

} // namespace countersign::ledger
