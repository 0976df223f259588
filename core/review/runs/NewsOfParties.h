#pragma once

#include "core/base/Message.h"
#include "core/base/Result.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {

/// After a list, a master or a block has changed: holds each line that has not left for what is new, and
/// frees none. Returns how many were not held before.
Result<int> holdForNewsOfParties(Session &session, const Message &why);

} // namespace countersign::review
