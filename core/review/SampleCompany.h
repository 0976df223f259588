#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

/// An invented company with a quarter behind it, in which each check and each alarm has something to find.
namespace countersign::review {

/// Writes the company's files into a new folder, dated so that its run is due `today`. Returns their names.
Result<QStringList> writeSampleCompany(const QString &folder, QDate today);

/// Writes them, and does what docs/tutorial.md does up to the review of today's run. Give it a workspace of
/// its own.
Future<Batch> loadSampleCompany(Workspace &workspace, const QString &folder);

} // namespace countersign::review
