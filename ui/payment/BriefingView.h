#pragma once

#include "core/payments/Briefing.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// The sentences that head a log. A model's are marked as such, and lead to the payments that they are about.
QWidget *briefingView(ScreenContext &context, const Briefing &briefing);

} // namespace countersign::ui
