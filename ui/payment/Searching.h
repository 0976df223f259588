#pragma once

#include "core/review/workspace/Workspace.h"
#include "ui/widgets/Parts.h"

namespace countersign::ui {

/// Calls `then` once a search will be quick, unless `owner` is gone by then. That takes a
/// moment after a large workspace opens or grows, during which other reads go on.
void whenSearchable(QObject *owner, review::Workspace &workspace, const Action &then);

} // namespace countersign::ui
