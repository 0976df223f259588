#pragma once

#include "core/base/Message.h"
#include "core/base/Result.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {

/// After a list, a master, a block or an invoice has arrived: holds each line that has not left for what is
/// new. It frees none but one that only waited for its invoice. Returns how many were not held before.
Result<int> checkAgainstNews(Session &session, const Message &why);

} // namespace countersign::review
