#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Asks for the period, the sample and a place, and then makes the auditor's pack.
void askForPack(ScreenContext &context);

} // namespace countersign::ui
