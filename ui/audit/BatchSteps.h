#pragma once

#include "core/review/Exporting.h"
#include "core/review/Releasing.h"
#include "ui/desk/Desk.h"

/// What an officer can do to a whole batch. Each asks what it must, and reports in the desk's banners.
namespace countersign::ui {

void exportBatch(Desk &desk, const BatchSummary &batch, review::ExportFormat format);
/// Runs the checks again, states the count and the money, and only then asks where to write.
void releaseBatch(Desk &desk, BatchId batch);
void writeReleaseAgain(Desk &desk, const BatchSummary &batch, qint64 number);
void recheckBatch(Desk &desk, BatchId batch);
void withdrawBatch(Desk &desk, const BatchSummary &batch);

} // namespace countersign::ui
