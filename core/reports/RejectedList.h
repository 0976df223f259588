#pragma once

#include "core/intake/Reading.h"
#include "core/payments/Batch.h"

namespace countersign::reports {

/// The batch's rejected payments and unreadable rows, as CSV for accounts payable. They keyed these lines, so
/// they get an officer's `messages`, and never the reasons. `source` gives the unreadable rows' text.
QByteArray rejectedList(const Batch &batch, const QHash<PaymentId, QString> &messages,
                        const intake::Source &source, const intake::ReadOptions &options);

bool isRejectedList(const QByteArray &bytes);

} // namespace countersign::reports
