#pragma once

#include "core/ledger/Ledger.h"

#include <stop_token>

namespace countersign::ledger {

/// Checks the chain, and that every other table is what its events say. Returns the last event, which is
/// empty for a new workspace. Fails with ErrorCode::Mismatch, naming the first thing that is wrong.
Result<Event> verify(Ledger &ledger, const std::stop_token &stop);

/// Checks only that the batch's payments are as its events sealed them and add up to. It is quick enough to
/// run before anything leaves, and does not follow the chain.
Result<void> verifyBatch(Ledger &ledger, BatchId batch);

} // namespace countersign::ledger
