#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {

std::optional<Finding> unusualVendor(const Line &line)
{
    if (!line.reaches(line.context.policy.unusualVendorFrom) || line.vendor.lastPaidBefore(line.indexed))
        return std::nullopt;
    const Message sentence =
        line.context.vendors.isPaidInDoubt(line.indexed.vendor->id)
            ? Message::tr("%1 has had only payments that are in doubt", "vendor_paid_in_doubt")
            : Message::tr("%1 has never been paid before", "new_vendor");
    return Finding{
        .kind = FindingKind::UnusualVendor, .message = sentence.arg(line.payment.vendor), .score = 50};
}

} // namespace countersign::checks
