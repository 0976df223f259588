#pragma once

#include "core/payments/AuditLog.h"
#include "core/review/Workspace.h"

namespace countersign::review {

/// Runs the agents over a workspace's batches. It lives on a thread with an event loop, and never blocks it.
/// It is made from the model settings and their keys; rules only needs none.
class Advisor : public QObject
{
    Q_OBJECT

public:
    /// Has the finance agent assess the lines that wait for it: after reviewBatch(), to resume, or to retry.
    /// A model that fails or is stopped is no failure here: its lines stay held, and the batch's warnings
    /// say why.
    Future<Batch> assess(BatchId batch, std::stop_token stop = {});

    /// Hands a batch with nothing held over to the summary agent, unless it has a log already.
    Future<AuditLog> summarise(BatchId batch, std::stop_token stop = {});
};

} // namespace countersign::review
