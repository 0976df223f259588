#pragma once

#include "core/payments/Finding.h"
#include "ui/widgets/Parts.h"

/// The reasons that an officer gives again and again. They are this officer's own, as the window's layout is.
namespace countersign::ui {

/// At most nine, since a digit picks each.
QStringList savedReasons(Status verdict);

void editSavedReasons(QWidget *parent, const Action &saved);

} // namespace countersign::ui
