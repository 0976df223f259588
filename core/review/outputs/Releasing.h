#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Period.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct Release {
    /// Zero if the checks held every line that was about to go, so that no file was written.
    qint64 number = 0;
    BatchId batch = 0;
    Tally released;
    QDateTime time;
    QString actor;
    /// Of the file, to compare with what the bank's portal shows.
    QString sha256;
    /// The days on which the bank is to pay. They are one if the release was given a date.
    Period execution;
    bool hasNewDate = false;
    /// Where the rejected and unreadable lines were listed for accounts payable. Empty if there are none.
    QString rejectedListPath;
    /// Lines that the last checks held, unreadable rows, and lines that stay behind.
    QStringList warnings;
};

struct ReleaseRequest {
    BatchId batch = 0;
    QString path;
    /// What the officer was told would go, from recheckBatch() and departureOf(). Anything else is refused.
    std::optional<Tally> expected;
    /// If it is valid, the file has it in place of its own dates.
    QDate executionDate;
};

/// Runs the checks again, writes the approved payments that have not gone yet in the format that they came
/// in, and locks them. The file appears only once the lock is durable.
Future<Release> releaseBatch(Workspace &workspace, const ReleaseRequest &request);

/// Writes an earlier release of the batch once more, byte for byte.
Future<Release> releaseAgain(Workspace &workspace, BatchId batch, qint64 number, const QString &path);

/// Oldest first.
Future<QList<Release>> listReleases(Workspace &workspace, BatchId batch);

} // namespace countersign::review
