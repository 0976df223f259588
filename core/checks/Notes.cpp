#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"

namespace countersign::checks {

std::optional<Finding> roundAmount(const Line &line)
{
    const Money &amount = line.payment.amount;
    if (amount.minorUnits <= 0 || amount.minorUnits % (1000 * amount.currency.scale()) != 0)
        return std::nullopt;
    return Finding{FindingKind::RoundAmount, Outcome::Note,
                   Message::tr("%1 is a round amount", "round_amount").arg(amount)};
}

std::optional<Finding> weekend(const Line &line)
{
    const int day = line.payment.date.dayOfWeek();
    if (day < Qt::Saturday)
        return std::nullopt;
    return Finding{FindingKind::Weekend, Outcome::Note,
                   (day == Qt::Saturday ? Message::tr("%1 is a Saturday", "saturday")
                                        : Message::tr("%1 is a Sunday", "sunday"))
                       .arg(line.payment.date)};
}

} // namespace countersign::checks
