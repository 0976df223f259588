#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Records a note on each of the payments. It changes none of them, so a locked one can take it too.
/// Browsing.h gives notes back, as steps of a payment's trail.
Future<void> addNote(Workspace &workspace, const QList<PaymentId> &payments, const QString &text);

} // namespace countersign::review
