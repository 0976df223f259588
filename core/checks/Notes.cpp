#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/checks/common/Line.h"

namespace countersign::checks {

std::optional<Finding> roundAmount(const Line &line)
{
    const Money &amount = line.payment.amount;
    if (amount.minorUnits <= 0 || amount.minorUnits % (1000 * amount.currency.scale()) != 0)
        return std::nullopt;
    return Finding{FindingKind::RoundAmount, Outcome::Note,
                   Recorded::tr("%1 is a round amount").arg(amount.toProse())};
}

std::optional<Finding> weekend(const Line &line)
{
    const int day = line.payment.date.dayOfWeek();
    if (day < Qt::Saturday)
        return std::nullopt;
    return Finding{FindingKind::Weekend, Outcome::Note,
                   (day == Qt::Saturday ? Recorded::tr("%1 is a Saturday") : Recorded::tr("%1 is a Sunday"))
                       .arg(isoDate(line.payment.date))};
}

} // namespace countersign::checks
