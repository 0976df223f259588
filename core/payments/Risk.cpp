#include "core/payments/Risk.h"

#include <cmath>

namespace countersign {
namespace {

constexpr int highestRisk = 100;
/// Each tenfold stake adds this much, so that ten million is the top.
constexpr double riskPerTenfoldStake = 100.0 / 7;
/// An amount that is usual for its vendor is hardly ever wrong.
constexpr double percentIfRoutine = 0.01;
/// Paying a listed or blocked party is wrong whatever the sum.
constexpr int leastRiskIfListed = 90;

} // namespace

double stakeOf(const Money &amount, double percent)
{
    constexpr double millionths = 1e6;
    const double units = double(qAbs(amount.minorUnits)) / double(amount.currency.scale());
    return units * double(amount.currency.roughSize()) / millionths * percent / 100;
}

int riskOf(const PaymentRecord &record)
{
    double innocence = 1;
    int least = 0;
    for (const Finding &finding : record.findings) {
        if (finding.outcome == Outcome::Note)
            continue;
        innocence *= 1 - (finding.routine ? percentIfRoutine : finding.score) / 100;
        least = std::max(least, finding.kind == FindingKind::Sanctions || finding.kind == FindingKind::Blocked
                                    ? leastRiskIfListed
                                    : 1);
    }
    if (least == 0)
        return 0;
    const double stake = stakeOf(record.payment.amount, 100 * (1 - innocence));
    return std::clamp(int(std::lround(riskPerTenfoldStake * std::log10(1 + stake))), least, highestRisk);
}

} // namespace countersign
