#include "core/base/Text.h"
#include "core/checks/Line.h"

namespace countersign::checks {

std::optional<Finding> roundAmount(const Line &line)
{
    const Money &amount = line.payment.amount;
    if (amount.minorUnits <= 0 || amount.minorUnits % (1000 * amount.currency.scale()) != 0)
        return std::nullopt;
    return Finding{FindingKind::RoundAmount, Outcome::Note, u"%1 is a round amount"_s.arg(amount.toProse())};
}

std::optional<Finding> weekend(const Line &line)
{
    const int day = line.payment.date.dayOfWeek();
    if (day < Qt::Saturday)
        return std::nullopt;
    return Finding{
        FindingKind::Weekend, Outcome::Note,
        u"%1 is a %2"_s.arg(isoDate(line.payment.date), day == Qt::Saturday ? u"Saturday" : u"Sunday")};
}

} // namespace countersign::checks
