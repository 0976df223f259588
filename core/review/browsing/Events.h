#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Period.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Each part that is set narrows it.
struct EventQuery {
    QString kind;
    /// The days on which they were recorded, in local time.
    Period days;
    /// An actor's name, a payment's id, or part of what the event says, in any letter case.
    QString text;
    /// Leaves out signatures, and what is recorded for every line of a run.
    bool withoutRoutine = false;
    bool isNewestFirst = false;
    /// For the next page: the last id of the page before.
    EventId after = 0;
    int limit = 200;
};

struct RecordEntry {
    ChainedEvent chained;
    QString title;
    QString text;
};

/// Fails with ErrorCode::Usage for a kind that there is not.
Future<QList<RecordEntry>> listEvents(Workspace &workspace, const EventQuery &query);

} // namespace countersign::review
