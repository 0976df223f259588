#pragma once

#include "core/review/outputs/Releasing.h"

namespace countersign::review {

/// How far one release has got at the bank.
struct ReleaseProgress {
    Release release;
    QString batchName;
    /// With those that it has booked since.
    Tally accepted;
    /// These four add up to the release.
    Tally booked;
    Tally cameBack;
    Tally contradicted;
    Tally open;
};

/// Newest first.
Future<QList<ReleaseProgress>> progressOfReleases(Workspace &workspace);

Future<QList<PaymentRecord>> linesOfRelease(Workspace &workspace, qint64 release);

} // namespace countersign::review
