#pragma once

#include "core/payments/Payment.h"
#include "core/payments/Vendor.h"

namespace countersign::matching {

/// Decides which vendor a line means, for the checks, the queue, the timelines and the agents alike. Names
/// that differ only in letter case, accents, punctuation and legal form mean one vendor.
Vendor resolveVendor(const QString &name, const QString &number = {});

inline Vendor vendorOf(const Payment &payment)
{
    return resolveVendor(payment.vendor, payment.vendorNumber);
}

} // namespace countersign::matching
