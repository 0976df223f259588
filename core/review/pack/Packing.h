#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Period.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

struct PackRequest {
    static constexpr int usualSample = 25;
    static constexpr int largestSample = 1000;

    /// Both ends are needed. It goes by the payments' own dates.
    Period period;
    /// A new folder, or an empty one.
    QString folder;
    int sampleSize = usualSample;
    /// Any text. Without one, a random one is drawn.
    QString seed;
};

struct PackMade {
    QList<BatchId> batches;
    QList<PaymentId> sample;
    QString seed;
    /// Below the folder.
    QStringList files;
    QStringList warnings;
};

/// Verifies the whole record, and then writes the pack, whole or not at all. It needs only read access, and
/// fonts as a PDF report does.
Future<PackMade> makePack(Workspace &workspace, const PackRequest &request, std::stop_token stop = {});

} // namespace countersign::review
