#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {

std::optional<Finding> unusualAmount(const Line &line)
{
    const Policy &policy = line.context.policy;
    const Money &amount = line.payment.amount;
    if (!line.reaches(policy.unusualAmountFrom))
        return std::nullopt;
    const VendorHistory::Amounts known = line.vendor.amountsBefore(line.indexed);
    if (known.count < policy.unusualAmountHistory || line.indexed.vendor->payee.isPlaceholder != 0)
        return std::nullopt;
    const qint64 times = amount.minorUnits / known.largest->amount;
    if (times < policy.unusualAmountFactor)
        return std::nullopt;
    return Finding{.kind = FindingKind::UnusualAmount,
                   .message =
                       Message::tr("%1 is %2 times the largest of %3 earlier payments to this vendor, %4",
                                   "unusual_amount")
                           .arg(amount, times, known.count, known.largest.amount()),
                   .score = 60,
                   .related = {known.largest.id()},
                   .differing = {u"amount"_s}};
}

} // namespace countersign::checks
