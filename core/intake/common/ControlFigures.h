#pragma once

#include "core/base/Result.h"

namespace countersign::intake {

/// Fails with ErrorCode::ControlTotals unless a file's own figure is the one that its rows give.
/// `what` names the figure, as in "number of payments".
Result<void> checkControl(const QString &what, int line, const QString &stated, const QString &actual);

} // namespace countersign::intake
