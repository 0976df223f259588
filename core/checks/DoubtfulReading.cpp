#include "core/base/Text.h"
#include "core/checks/common/Line.h"

namespace countersign::checks {

std::optional<Finding> doubtfulReading(const Line &line, const QList<Doubt> &doubts)
{
    constexpr int score = 65;
    QStringList messages;
    for (const Doubt &doubt : doubts) {
        if (!doubt.isAboutName || !line.vendor.isKnown())
            messages << doubt.message;
    }
    if (messages.isEmpty())
        return std::nullopt;
    return Finding{.kind = FindingKind::DoubtfulReading, .message = messages.join("; "_L1), .score = score};
}

} // namespace countersign::checks
