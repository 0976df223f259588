#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Imports the sample history and reviews the sample payments by rules alone.
/// Give it a workspace of its own.
Future<Batch> reviewSample(Workspace &workspace);

} // namespace countersign::review
