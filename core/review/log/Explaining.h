#pragma once

#include "core/reports/Explanation.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

Future<reports::Explanation> explainPayment(Workspace &workspace, PaymentId id);

/// Writes it as a PDF, and returns the warnings. It needs only read access.
Future<QStringList> exportExplanation(Workspace &workspace, PaymentId id, const QString &path);

/// The cells of a reviewed line's row that gave none of its fields, such as an order number.
Future<intake::SourceRow> otherColumnsOf(Workspace &workspace, const PaymentRecord &record);

} // namespace countersign::review
