#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::ledger {
struct Judgement;
} // namespace countersign::ledger

/// An event that someone wrote by hand, against the gate's rules, stops every release until a colleague has
/// looked into it.
namespace countersign::review {

/// Fails with ErrorCode::Mismatch, and names the first.
Result<void> requireNoBreach(const ledger::Judgement &judgement);

/// The same within a transaction, if four eyes have ever been on. It reads every event.
Result<void> requireNoBreach(ledger::Ledger &ledger);

/// The first that nobody has acknowledged, or zero.
Future<EventId> firstBreach(Workspace &workspace);

/// Records that someone other than its author has dealt with it. It undoes nothing, so it is refused while
/// the event's payment could be released.
Future<void> acknowledgeBreach(Workspace &workspace, EventId event, const QString &reason);

} // namespace countersign::review
