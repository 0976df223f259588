#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"

namespace countersign::checks {

std::optional<Finding> unusualAmount(const Line &line)
{
    const Policy &policy = line.context.policy;
    const Money &amount = line.payment.amount;
    const VendorHistory::Amounts known = line.vendor.amountsIn(amount.currency);
    if (!line.reaches(policy.unusualAmountFrom) || known.count < policy.unusualAmountHistory ||
        line.indexed.vendor->isPlaceholder != 0)
        return std::nullopt;
    const qint64 times = amount.minorUnits / known.largest->amount;
    if (times < policy.unusualAmountFactor)
        return std::nullopt;
    return Finding{.kind = FindingKind::UnusualAmount,
                   .message =
                       Recorded::tr("%1 is %2 times the largest of %3 earlier payments to this vendor, %4")
                           .arg(amount.toProse(), QString::number(times), QString::number(known.count),
                                known.largest.amount().toProse()),
                   .score = 60,
                   .related = {known.largest.id()},
                   .differing = {u"amount"_s}};
}

} // namespace countersign::checks
