#pragma once

#include "core/review/outputs/Releasing.h"

#include <QSet>

namespace countersign::review {

/// What has become of a line that has left. Imported history speaks where the bank has not: a line that it
/// shows as paid is booked, and one that `isPaidOtherwise` is contradicted.
ReleaseFate releaseFateOf(const PaymentRecord &line, bool isPaidOtherwise);

/// Lines that have left, by what has become of them.
struct Fates {
    Tally booked;
    Tally cameBack;
    Tally contradicted;
    Tally open;

    Tally &of(ReleaseFate fate);
    int count() const { return booked.count + cameBack.count + contradicted.count + open.count; }
};

/// What the alarms say of the runs.
struct RunAlarms {
    /// Lines that were paid with another amount or account.
    QSet<PaymentId> paidOtherwise;
    /// How many are open, by the latest version of each run.
    QHash<BatchId, int> open;
};

Future<RunAlarms> alarmsOfRuns(Workspace &workspace);

/// Of the batch's approved lines that have left.
Fates fatesOf(const Batch &batch, const RunAlarms &alarms);

/// How far one release has got at the bank. Its fates add up to it.
struct ReleaseProgress : Fates {
    Release release;
    QString batchName;
    /// With those that it has booked since.
    Tally accepted;
};

/// Newest first.
Future<QList<ReleaseProgress>> progressOfReleases(Workspace &workspace);

Future<QList<PaymentRecord>> linesOfRelease(Workspace &workspace, qint64 release);

} // namespace countersign::review
