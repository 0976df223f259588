#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Says what would leave of a batch that has just been checked again, and releases it.
void confirmRelease(ScreenContext &context, const Batch &checked);

void writeReleaseAgain(ScreenContext &context, const BatchSummary &batch, qint64 number);

} // namespace countersign::ui
