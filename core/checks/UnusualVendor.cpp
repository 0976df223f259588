#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"

namespace countersign::checks {

std::optional<Finding> unusualVendor(const Line &line)
{
    if (!line.context.hasHistory || line.vendor.isKnown() ||
        !line.reaches(line.context.policy.unusualVendorFrom))
        return std::nullopt;
    return Finding{.kind = FindingKind::UnusualVendor,
                   .message = Recorded::tr("%1 has never been paid before").arg(line.payment.vendor),
                   .score = 50};
}

} // namespace countersign::checks
