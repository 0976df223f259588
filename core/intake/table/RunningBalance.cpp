#include "core/intake/table/RunningBalance.h"

#include "core/base/Int128.h"
#include "core/intake/table/CellValues.h"

namespace countersign::intake {

BalanceProof proofOfBalance(const Outline &outline, const Layout &layout, QChar decimalMark)
{
    constexpr int leastPercentOfSteps = 80;
    std::vector<std::pair<Int128, Int128>> rows;
    for (const Row &row : outline.rows()) {
        const std::optional<qint64> amount = thousandthsIn(row.at(layout[Field::Amount]), decimalMark);
        const std::optional<qint64> balance = thousandthsIn(row.at(layout[Field::Balance]), decimalMark);
        if (amount.value_or(0) != 0 && balance)
            rows.emplace_back(*amount, *balance);
    }
    QList<BalanceProof> proofs;
    for (int order = 0; order < 2 && rows.size() > 1; ++order) {
        size_t added = 0;
        size_t subtracted = 0;
        for (size_t place = 1; place < rows.size(); ++place) {
            const auto &[amount, balance] = rows[place];
            added += balance - rows[place - 1].second == amount ? 1 : 0;
            subtracted += rows[place - 1].second - balance == amount ? 1 : 0;
        }
        if ((added + subtracted) * 100 >= (rows.size() - 1) * leastPercentOfSteps)
            proofs << (subtracted == 0 ? BalanceProof::AddsAmounts
                       : added == 0    ? BalanceProof::SubtractsAmounts
                                       : BalanceProof::GoesBothWays);
        std::ranges::reverse(rows);
    }
    // Equal amounts fit either order, and prove opposite things in each.
    return proofs.size() == 1 ? proofs.first() : BalanceProof::None;
}

} // namespace countersign::intake
