#pragma once

#include "core/ledger/Ledger.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {

/// Those of the batches that it replaced too, since their released lines are now its own.
Result<QList<Event>> releaseEvents(ledger::Ledger &ledger, BatchId batch);
Release releaseFrom(const Event &event);

} // namespace countersign::review
