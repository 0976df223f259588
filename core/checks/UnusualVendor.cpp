#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {

std::optional<Finding> unusualVendor(const Line &line)
{
    if (!line.reaches(line.context.policy.unusualVendorFrom) || line.vendor.lastPaidBefore(line.indexed))
        return std::nullopt;
    return Finding{.kind = FindingKind::UnusualVendor,
                   .message =
                       Message::tr("%1 has never been paid before", "new_vendor").arg(line.payment.vendor),
                   .score = 50};
}

} // namespace countersign::checks
