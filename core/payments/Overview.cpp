#include "core/payments/Overview.h"

namespace countersign {

std::optional<int> CheckRecord::agreementPercent() const
{
    if (agreed + disagreed == 0)
        return std::nullopt;
    return int(qint64(100) * agreed / (agreed + disagreed));
}

bool CheckRecord::isNoisy() const
{
    return agreed + disagreed >= decisionsToJudge && agreementPercent() < noisyBelowPercent;
}

} // namespace countersign
