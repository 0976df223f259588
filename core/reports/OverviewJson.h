#pragma once

#include "core/payments/Overview.h"

namespace countersign::reports {

/// Fields may be added, but none renamed or removed.
Json toJson(const Overview &overview);

} // namespace countersign::reports
