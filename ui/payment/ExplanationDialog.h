#pragma once

#include "core/intake/SourceCells.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Why a payment stands as it does: its row, each check with its result, and its trail.
void showExplanation(ScreenContext &context, QWidget *parent, PaymentId id);

/// Cells of a file under their headers, side by side.
QLayout *cellsOf(const intake::SourceRow &cells);

} // namespace countersign::ui
