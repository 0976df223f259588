#pragma once

#include "core/payments/Batch.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// The payments that stand to one payment's vendor under any name, in its currency.
struct VendorTimeline {
    static constexpr qsizetype mostShown = 120;

    /// Those nearest to the payment in order of date, itself included. Oldest first.
    QList<PaymentRecord> payments;
    /// How many there are in all.
    qsizetype count = 0;
};

/// Empty for a placeholder such as "REDACTED", which stands for many payees.
Future<VendorTimeline> vendorTimeline(Workspace &workspace, const PaymentRecord &record);

} // namespace countersign::review
