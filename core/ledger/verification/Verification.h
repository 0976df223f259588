#pragma once

#include "core/ledger/Ledger.h"

#include <stop_token>

namespace countersign::ledger {

/// Checks the chain, and that every other table is what its events say. Returns the last event, which is
/// empty for a new workspace. Fails with ErrorCode::Mismatch, naming the first thing that is wrong.
Result<Event> verify(Ledger &ledger, const std::stop_token &stop);

} // namespace countersign::ledger
