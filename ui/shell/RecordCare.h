#pragma once

#include "ui/desk/Desk.h"

/// Verifying and backing up. Each asks for the files that it needs, and reports in the desk's banners.
namespace countersign::ui {

void verifyWorkspace(Desk &desk);
void verifyAgainstExport(Desk &desk);
void verifyExportAlone(Desk &desk);
void backUp(Desk &desk);

} // namespace countersign::ui
