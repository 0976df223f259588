#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/table/Outline.h"

#include <algorithm>

namespace countersign::intake {

/// Which column holds what.
struct Layout {
    static constexpr int none = -1;

    Layout() { columns.fill(none); }

    int &operator[](Field content) { return columns[size_t(content)]; }
    int operator[](Field content) const { return columns[size_t(content)]; }
    bool has(Field content) const { return (*this)[content] != none; }
    bool uses(int column) const
    {
        return std::ranges::count(columns, column) > 0 || restOfMemo.contains(column);
    }
    bool isOfStatement() const { return has(Field::Debit) || has(Field::Balance); }
    /// The first of the amount, debit and credit columns that is there.
    int moneyColumn() const;

    std::array<int, size_t(Field::Unknown)> columns{};
    /// "Memo 2" and "Memo 3" go on where "Memo 1" ends.
    QList<int> restOfMemo;
    /// The currency that the header, or a row of units below it, gives to the amounts.
    std::optional<CurrencySign> sign;
};

/// Takes the columns from the answers, then from their names, each confirmed by its content. Shows them in
/// the preview, and asks where a payment's vendor, amount or date is in doubt.
Result<Layout> chooseLayout(Attempt &attempt, const Outline &outline);

} // namespace countersign::intake
