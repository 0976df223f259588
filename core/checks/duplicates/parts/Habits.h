#pragma once

#include "core/checks/common/Line.h"

namespace countersign::checks {

/// How often a vendor has done the things that would look like duplicates from anyone else.
struct Habits {
    static Habits of(const VendorHistory &vendor, const Viewpoint &viewpoint, int windowDays);

    /// The known payments that these counts come from: the most recent ones.
    std::vector<Indexed> sample;

    int withoutReference = 0;
    /// An amount that another of its invoices has too.
    int repeatedAmounts = 0;
    /// The same amount and day under different references.
    int twinInvoices = 0;
    /// The same amount and reference twice on one day.
    int equalLines = 0;
    /// The same amount and reference on different days.
    int repeats = 0;
    /// The same amount and memo, with no reference, within the duplicate window.
    int equalCharges = 0;
    /// The same reference for different amounts on different days.
    int partPayments = 0;
};

} // namespace countersign::checks
