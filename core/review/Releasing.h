#pragma once

#include "core/payments/Batch.h"
#include "core/review/Workspace.h"
#include "core/review/steps/Values.h"

namespace countersign::review {

struct ReleaseRequest {
    BatchId batch = 0;
    QString path;
    /// What the officer was told would go, from recheckBatch(). Anything else is refused.
    std::optional<Tally> expected;
};

/// Runs the checks again, writes the approved payments that have not gone yet in the format that they came
/// in, and locks them. The file appears only once the lock is durable.
Future<Release> releaseBatch(Workspace &workspace, const ReleaseRequest &request);

/// Writes an earlier release of the batch once more, byte for byte.
Future<Release> releaseAgain(Workspace &workspace, BatchId batch, qint64 number, const QString &path);

/// Oldest first.
Future<QList<Release>> listReleases(Workspace &workspace, BatchId batch);

} // namespace countersign::review
