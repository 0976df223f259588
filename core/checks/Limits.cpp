#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {
namespace {

Money limitFor(const Line &line)
{
    return line.context.policy.limitFor(line.payment.vendor, line.payment.amount.currency);
}

Finding limitFinding(const Line &line, FindingKind kind, const Message &sentence, int score)
{
    const bool usual = isUsualForVendor(line);
    const Message message = sentence.arg(line.payment.amount, limitFor(line));
    return {.kind = kind,
            .message = usual
                           ? Message::tr("%1, but is usual for this vendor", "usual_for_vendor").arg(message)
                           : message,
            .score = usual ? 10 : score,
            .routine = usual};
}

} // namespace

bool isUsualForVendor(const Line &line)
{
    constexpr qint64 percentOfLargest = 125;
    constexpr qint64 percentIfRegular = 300;
    const VendorHistory::Amounts known = line.vendor.amountsBefore(line.indexed);
    const qint64 percent =
        known.count >= line.context.policy.habitCount ? percentIfRegular : percentOfLargest;
    return line.indexed.vendor->payee.isPlaceholder == 0 && known.count > 0 &&
           line.payment.amount.minorUnits * 100 <= percent * known.largest->amount;
}

std::optional<Finding> overLimit(const Line &line)
{
    if (line.payment.amount.minorUnits <= limitFor(line).minorUnits)
        return std::nullopt;
    return limitFinding(line, FindingKind::OverLimit,
                        Message::tr("%1 is above the limit of %2", "over_limit"), 35);
}

std::optional<Finding> nearLimit(const Line &line)
{
    const qint64 amount = line.payment.amount.minorUnits;
    const qint64 limit = limitFor(line).minorUnits;
    if (amount <= 0 || amount > limit || amount < limit - limit * line.context.policy.nearLimitPercent / 100)
        return std::nullopt;
    const Message sentence = amount == limit ? Message::tr("%1 is exactly at the limit of %2", "at_limit")
                                             : Message::tr("%1 is just under the limit of %2", "near_limit");
    return limitFinding(line, FindingKind::NearLimit, sentence, 40);
}

} // namespace countersign::checks
