#include "core/intake/json/JsonTables.h"
#include "core/intake/table/CsvWriter.h"
#include "core/intake/table/NewTotals.h"
#include "core/intake/table/TableReader.h"

namespace countersign::intake {
namespace {

/// Cuts the elements of a JSON list that are not kept, each with one comma or line end.
void cutElements(const std::vector<std::pair<Span, bool>> &elements, std::vector<TextEdit> &edits)
{
    size_t kept = elements.size();
    while (kept > 0 && !elements[kept - 1].second)
        --kept;
    for (size_t i = 0; i + 1 < kept; ++i) {
        if (!elements[i].second)
            edits.push_back({{elements[i].first.begin, elements[i + 1].first.begin}});
    }
    if (kept < elements.size())
        edits.push_back({{kept == 0 ? elements.front().first.begin : elements[kept - 1].first.end,
                          elements.back().first.end}});
}

} // namespace

Result<QByteArray> writeJson(const Selection &selection)
{
    const Examination &examination = selection.examination;
    CS_TRY(requireNoStrayAmount(*examination.table));
    CS_LET(totals, NewTotals::of(selection));
    std::vector<TextEdit> edits;
    auto tables = examination.rivalTables;
    tables.push_back(examination.table);
    // The payments of another list were not reviewed, so it is emptied.
    for (const auto &table : tables) {
        std::vector<std::pair<Span, bool>> elements;
        size_t index = 0;
        CS_TRY(table->forEachRow([&](const Row &row) {
            const bool isKept = table == examination.table && !totals.dropsRow(index);
            if (isKept)
                replaceCells(selection, row, totals.cellsOf(index), edits);
            if (index++ > 0 || !table->traits.isRecords)
                elements.emplace_back(row.span, isKept);
            return true;
        }));
        cutElements(elements, edits);
    }
    for (const Remark &remark : examination.table->traits.remarks) {
        if (const std::optional<std::string> text = totals.textOf(remark))
            edits.push_back({remark.span, remark.isNumber ? *text : '"' + *text + '"'});
    }
    return edited(examination.text, std::move(edits));
}

} // namespace countersign::intake
