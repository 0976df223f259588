#pragma once

#include "app/cli/Call.h"
#include "core/payments/PeriodLog.h"

namespace countersign::cli {

/// From --from, --to, --by and --entity.
Result<Period> periodOption(const Call &call, DateOf usual);
Result<std::optional<Cause>> causeOption(const Call &call);
/// From --status, --cause, --finding and --search.
Result<LogFilter> filterOption(const Call &call);

} // namespace countersign::cli
