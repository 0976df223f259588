#pragma once

#include "core/payments/Overview.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// All figures come from one snapshot, so they agree with each other.
Future<Overview> overview(Workspace &workspace, const Period &period, std::stop_token stop = {});

/// The payments behind a figure, last stored first. For the next page, `before` is the last id so far.
Future<QList<PaymentRecord>> paymentsInSlice(Workspace &workspace, const Slice &slice, PaymentId before = 0,
                                             int limit = 200);

} // namespace countersign::review
