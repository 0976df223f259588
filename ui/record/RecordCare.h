#pragma once

#include "ui/context/ScreenContext.h"

/// Verifying and backing up. Each asks for the files that it needs, and reports in the banners.
namespace countersign::ui {

void verifyWorkspace(ScreenContext &context);
void verifyAgainstExport(ScreenContext &context);
void verifyFile(ScreenContext &context);
void backUp(ScreenContext &context);

} // namespace countersign::ui
