#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

/// An event that someone wrote by hand, against the gate's rules, stops every release until a colleague has
/// looked into it.
namespace countersign::review {

/// The first that nobody has acknowledged, or zero.
Future<EventId> firstBreach(Workspace &workspace);

/// Records that someone other than its author has dealt with it. It undoes nothing, so it is refused while
/// the event's payment could be released or, for an event about the workspace, any that a colleague has
/// approved since.
Future<void> acknowledgeBreach(Workspace &workspace, EventId event, const QString &reason);

} // namespace countersign::review
