#include "core/intake/table/OpenBills.h"

#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/ColumnSample.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

enum class Heading { Paid, ToPay, Owed, Deduction };

/// In thousandths, and zero for a cell that holds no amount.
qint64 figureIn(const Cell &cell)
{
    const std::optional<WrittenAmount> amount = amountIn(cell);
    return amount ? thousandthsIn(cell, amount->withPoint ? u'.' : u',').value_or(0) : 0;
}

/// Whatever the decimal mark and the currency turn out to be.
bool isZeroAmount(const Cell &cell)
{
    const std::optional<WrittenAmount> amount = amountIn(cell);
    return amount && (amount->withPoint == Decimal() || amount->withComma == Decimal());
}

struct BillColumns {
    const Outline &outline;
    const Layout &layout;
    int chosen = layout[Field::Amount];

    int count() const { return int(outline.headers().size()); }
    bool isFree(int column) const { return !layout.uses(column); }
    ColumnSample sample(int column) const { return {outline, column}; }

    bool says(int column, Heading heading) const
    {
        static const std::array words{
            QRegularExpression(uR"(\b(paid|bezahlt\w*|gezahlt\w*|paye|regle|pagado|betaald)\b)"_s),
            QRegularExpression(
                uR"(\b(pay(ment|able|out)?|che(ck|que)|remittance|zahl\w*|auszahlung\w*|payer|pagar|betalen)\b)"_s),
            QRegularExpression(
                uR"(\b(due|open|outstanding|remaining|unpaid|owed|owing|approved|offen\w*|rest\w*|fallig\w*|du|pendiente|openstaand\w*)\b)"_s),
            QRegularExpression(
                uR"(\b(discount\w*|skonto|deduct\w*|withh\w*|escompte|descuento|korting)\b)"_s)};
        return wordsOf(outline.headers()[column]).contains(words.at(size_t(heading)));
    }

    /// What is left of a bill is never more than the bill, unlike an account's balance.
    bool isWithinChosen(int column) const
    {
        return std::ranges::all_of(outline.rows(), [&](const Row &row) {
            const qint64 part = figureIn(row.at(column));
            return part >= 0 && part <= figureIn(row.at(chosen));
        });
    }

    bool holdsWhatIsOwed(int column) const
    {
        const Field named = outline.names()[column].content;
        const bool isBalance = named == Field::Balance;
        const bool choseWhatWasPaid = says(chosen, Heading::Paid);
        const bool isOwed =
            says(column, Heading::Owed) || (isBalance && (choseWhatWasPaid || isWithinChosen(column)));
        // The sample may end before the first bill that is paid in part.
        const bool mayDiffer = sample(chosen).differsFrom(column) || (choseWhatWasPaid && !outline.isWhole());
        return isOwed && mayDiffer && (isFree(column) || isBalance) && named != Field::Date &&
               (named == Field::Amount || isBalance ? sample(column).holds(Field::Amount)
                                                    : sample(column).count(isPlainlyAmount) > 0);
    }

    bool holdsWhatWasPaid(int column) const
    {
        return isFree(column) && says(column, Heading::Paid) && sample(chosen).differsFrom(column) &&
               sample(column).count(
                   [](const Cell &cell) { return isPlainlyAmount(cell) && !isZeroAmount(cell); }) > 0;
    }

    std::optional<int> firstThat(const std::function<bool(int)> &test) const
    {
        for (int column = 0; column < count(); ++column) {
            if (test(column))
                return column;
        }
        return std::nullopt;
    }
};

} // namespace

bool holdsOnlyZeros(const ColumnSample &sample)
{
    return sample.holdsOnly(isZeroAmount);
}

std::optional<int> columnOfNothingOwed(const Outline &outline, const Layout &layout)
{
    const BillColumns bills{outline, layout};
    if (!layout.has(Field::Amount) || bills.says(bills.chosen, Heading::ToPay) ||
        bills.says(bills.chosen, Heading::Owed))
        return std::nullopt;
    const std::optional<int> owed =
        bills.firstThat([&](int column) { return bills.holdsWhatIsOwed(column); });
    return owed && outline.isWhole() && holdsOnlyZeros(bills.sample(*owed)) ? owed : std::nullopt;
}

std::optional<int> rivalAmountColumn(const Outline &outline, const Layout &layout, int runnerUp)
{
    const BillColumns bills{outline, layout};
    if (bills.says(bills.chosen, Heading::ToPay) || bills.says(bills.chosen, Heading::Owed) ||
        columnOfNothingOwed(outline, layout))
        return std::nullopt;
    if (const auto owed = bills.firstThat([&](int column) { return bills.holdsWhatIsOwed(column); }))
        return owed;
    if (!bills.says(bills.chosen, Heading::Paid))
        return bills.firstThat([&](int column) { return bills.holdsWhatWasPaid(column); });

    // A discount explains why less is paid than was billed, but not why nothing is.
    const ColumnSample paid = bills.sample(bills.chosen);
    const bool isExplained = bills.firstThat([&](int column) {
        return bills.says(column, Heading::Deduction);
    }) && paid.count(isZeroAmount) == 0;
    return runnerUp != Layout::none && !isExplained && paid.differsFrom(runnerUp) ? std::optional(runnerUp)
                                                                                  : std::nullopt;
}

} // namespace countersign::intake
