#pragma once

#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Releasing.h"
#include "ui/context/ScreenContext.h"

/// What an officer can do to a whole batch. Each asks what it must, and reports in the banners.
namespace countersign::ui {

void exportBatch(ScreenContext &context, const BatchSummary &batch, review::ExportFormat format);
/// Runs the checks again, states the count and the money, and only then asks where to write.
void releaseBatch(ScreenContext &context, BatchId batch);
void recheckBatch(ScreenContext &context, BatchId batch);
void withdrawBatch(ScreenContext &context, const BatchSummary &batch);

} // namespace countersign::ui
