#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/verification/GateReplay.h"

#include <stop_token>

namespace countersign::ledger {

using ReachedEvent = std::function<void(EventId)>;

/// Checks the chain, and that every other table is what its events say. Returns the last event, which is
/// empty for a new workspace. Fails with ErrorCode::Mismatch, naming the first thing that is wrong. `gate`
/// follows along.
Result<Event> verify(Ledger &ledger, const std::stop_token &stop, GateReplay *gate = nullptr,
                     const ReachedEvent &reached = {});

/// Checks only that the batch's payments and findings are as its events sealed them and add up to. It is
/// quick enough to run before anything leaves, and does not follow the chain.
Result<void> verifyBatch(Ledger &ledger, BatchId batch);

/// Only what a GateReplay finds. It follows the chain only where there are signatures.
Result<Judgement> judgeRecord(Ledger &ledger);

} // namespace countersign::ledger
