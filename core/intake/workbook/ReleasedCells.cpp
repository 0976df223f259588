#include "core/intake/workbook/ReleasedCells.h"

#include "core/intake/table/NewTotals.h"

namespace countersign::intake {

Result<void> forEachReleasedCell(const Selection &selection,
                                 const std::function<Result<void>(int, int, const Cell &)> &visit)
{
    CS_LET(totals, NewTotals::of(selection));
    Result<void> outcome;
    size_t index = 0;
    int dropped = 0;
    CS_TRY(selection.examination.table->forEachRow([&](const Row &row) {
        const bool isDropped = totals.dropsRow(index);
        const std::map<int, std::string> replaced = totals.cellsOf(index++);
        dropped += isDropped;
        for (int column = 0; !isDropped && column < std::ssize(row.cells) && outcome; ++column) {
            Cell cell = row.at(column);
            if (replaced.contains(column))
                cell.text = replaced.at(column);
            if (!cell.text.empty())
                outcome = visit(row.line - 1 - dropped, column, cell);
        }
        return outcome.has_value();
    }));
    return outcome;
}

} // namespace countersign::intake
