#pragma once

#include "core/matching/VendorHistory.h"
#include "core/payments/Policy.h"

namespace countersign::checks {

using namespace matching;

/// What holds for the whole batch.
struct Context {
    const Policy &policy;
    Viewpoint viewpoint;
    bool hasHistory = false;
    bool mostLinesHaveMemos = false;
};

/// All that a check of one line may look at.
struct Line {
    const Payment &payment;
    Indexed indexed;
    const VendorHistory &vendor;
    const Context &context;

    bool reaches(const Limit &limit) const
    {
        return payment.amount.minorUnits >=
               context.policy.figureOf(limit, payment.amount.currency).minorUnits;
    }
};

// Each is in the file of its name, or of its group. To add one, declare it here and list it in Checks.cpp.
std::optional<Finding> overLimit(const Line &line);
std::optional<Finding> nearLimit(const Line &line);
std::optional<Finding> secondApproval(const Line &line);
std::optional<Finding> vagueMemo(const Line &line);
std::optional<Finding> unusualVendor(const Line &line);
std::optional<Finding> unusualAmount(const Line &line);
std::optional<Finding> accountChanged(const Line &line);
std::optional<Finding> invalidAccount(const Line &line);
std::optional<Finding> roundAmount(const Line &line);
std::optional<Finding> weekend(const Line &line);
std::optional<Finding> doubtfulReading(const Line &line, const QList<Doubt> &doubts);

} // namespace countersign::checks
