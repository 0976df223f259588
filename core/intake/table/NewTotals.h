#pragma once

#include "core/base/Int128.h"
#include "core/intake/common/Selection.h"

#include <map>

namespace countersign::intake {

/// A table's own totals, worked out again for the approved rows. What a figure stood for (the rows above it,
/// a section, one currency, a count) is found from what it equals in the source.
class NewTotals
{
public:
    static Result<NewTotals> of(const Selection &selection);

    /// Whether the row is left out: a payment or note that stays behind, or a total of only such payments.
    bool dropsRow(size_t row) const;
    /// The new text of the cells that change in a row, by column.
    std::map<int, std::string> cellsOf(size_t row) const;
    /// The new text of a total or count beside a JSON list.
    std::optional<std::string> textOf(const Remark &remark) const;

private:
    /// Thousandths, summed up to each row of the table, for all rows and for the approved ones.
    struct Series {
        std::vector<Int128> all{0};
        std::vector<Int128> approved{0};

        void add(Int128 value, bool isApproved);
    };
    struct Scope {
        size_t first = 0;
        size_t end = 0;
    };

    explicit NewTotals(const Selection &selection) : m_selection(&selection) {}

    Result<void> sumUp();
    void restate(const Row &row, size_t index, const std::vector<Scope> &scopes);
    std::optional<std::pair<Int128, Scope>> match(Int128 figure, int column,
                                                  const std::vector<Scope> &scopes) const;
    bool isMoneyColumn(int column) const;

    const Selection *m_selection;
    std::map<int, Series> m_columns;
    std::map<Currency, Series> m_currencies;
    Series m_money;
    Series m_count;
    std::map<size_t, std::map<int, std::string>> m_cells;
    std::vector<bool> m_isEmptied;
};

} // namespace countersign::intake
