#pragma once

#include "core/checks/common/Line.h"

namespace countersign::checks {

/// How often a vendor has done the things that would look like duplicates from anyone else.
struct Habits {
    /// The known payments that these counts come from: the most recent ones.
    std::vector<Indexed> sample;
    int withoutReference = 0;
    /// The same amount and reference twice on one day: equal lines of one invoice.
    int equalLines = 0;
    /// The same amount and memo, with no reference, within the duplicate window: a fixed rate.
    int closeRepeats = 0;
    /// The same amount with no reference, however far apart.
    int fixedCharges = 0;
    /// The same amount and invoice date under different references: a standard rate.
    int twinInvoices = 0;
    /// The same reference for different amounts on different days: an invoice paid in parts.
    int partPayments = 0;
    /// The same amount and reference, weeks apart: instalments.
    int instalments = 0;
};

Habits habitsOf(const VendorHistory &vendor, const Viewpoint &viewpoint, int windowDays);

} // namespace countersign::checks
