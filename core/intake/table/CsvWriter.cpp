#include "core/intake/table/CsvWriter.h"
#include "core/intake/table/NewTotals.h"

namespace countersign::intake {

void replaceCells(const Selection &selection, const Row &row, const std::map<int, std::string> &cells,
                  std::vector<TextEdit> &edits)
{
    const std::string_view text = selection.examination.text.view().substr(0, row.span.end);
    const char delimiter = selection.examination.table->traits.delimiter;
    size_t offset = row.span.begin;
    for (int column = 0; !cells.empty() && column < std::ssize(row.cells); ++column) {
        const size_t begin = text.find(row.at(column).text, offset);
        if (begin == std::string_view::npos)
            continue;
        offset = begin + row.at(column).text.size();
        if (const auto cell = cells.find(column); cell != cells.end()) {
            const bool isQuoted =
                std::ranges::count(text.substr(row.span.begin, begin - row.span.begin), '"') % 2 == 1;
            const bool needsQuotes = !isQuoted && cell->second.find(delimiter) != std::string::npos;
            edits.push_back({{begin, offset}, needsQuotes ? '"' + cell->second + '"' : cell->second});
        }
    }
}

Result<QByteArray> writeCsv(const Selection &selection)
{
    CS_LET(totals, NewTotals::of(selection));
    std::vector<TextEdit> edits;
    size_t index = 0;
    CS_TRY(selection.examination.table->forEachRow([&](const Row &row) {
        if (totals.dropsRow(index))
            edits.push_back({row.span});
        else
            replaceCells(selection, row, totals.cellsOf(index), edits);
        ++index;
        return true;
    }));
    return edited(selection.examination.text, std::move(edits));
}

} // namespace countersign::intake
