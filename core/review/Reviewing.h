#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Proposal.h"
#include "core/review/sources/Intake.h"

namespace countersign::review {

struct ReviewRequest {
    Input input;
    /// Holds each line that is not rejected as model_unavailable, until Workflow::assess() has its answer.
    bool withModel = false;
    /// The batch that this file corrects and replaces.
    BatchId revises = 0;
};

/// Reads the input, runs the checks and stores a batch, all or nothing. The same payments as in an earlier
/// batch give that batch, with a warning.
Future<Batch> reviewBatch(Workspace &workspace, const ReviewRequest &request, std::stop_token stop = {});

/// The unreleased batch that has most of this input's lines, if any. Ask whether the input replaces it.
Future<std::optional<Overlap>> findOverlap(Workspace &workspace, const Input &input,
                                           std::stop_token stop = {});

/// Runs the checks again on lines that are not locked. A finding that no officer has seen holds its line.
Future<Batch> recheckBatch(Workspace &workspace, BatchId batch, std::stop_token stop = {});

/// Takes back a batch of which nothing is released or paid. Lines rejected as its duplicates are held again.
Future<Proposed> withdrawBatch(Workspace &workspace, BatchId batch, const QString &reason);

namespace acts {
Result<Proposed> withdrawBatch(Session &session, BatchId batch, const QString &why);
} // namespace acts

} // namespace countersign::review
