#include "core/intake/common/Table.h"
#include "core/reports/release/NewTotals.h"

#include <algorithm>

// Text, CSV and JSON are released by cutting the source, so that all that stays is byte for byte as it was.

namespace countersign::reports {
namespace {

using namespace intake;

struct Edit {
    Span span;
    std::string replacement;
};

Result<QByteArray> edited(const DecodedText &text, std::vector<Edit> edits)
{
    std::ranges::sort(edits, {}, [](const Edit &edit) { return edit.span.begin; });
    QByteArray result;
    size_t done = 0;
    const auto copyUpTo = [&](size_t end) {
        result.append(text.utf8.constData() + done, qsizetype(std::max(end, done) - done));
    };
    for (const Edit &edit : edits) {
        copyUpTo(edit.span.begin);
        result.append(edit.replacement.data(), std::ssize(edit.replacement));
        done = edit.span.end;
    }
    copyUpTo(text.view().size());
    return encode(result, text.encoding);
}

/// Replaces cells in the row's own text, where they are found from left to right.
void replaceCells(const Selection &selection, const Row &row, const std::map<int, std::string> &cells,
                  std::vector<Edit> &edits)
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

/// Cuts the elements of a JSON list that are not kept, each with one comma or line end.
void cutElements(const std::vector<std::pair<Span, bool>> &elements, std::vector<Edit> &edits)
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

Result<QByteArray> writeText(const Selection &selection)
{
    const DecodedText &text = selection.examination.text;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string lines(text.view().starts_with(byteOrderMark) ? byteOrderMark : "");
    std::string_view rest = text.body();
    std::string_view currencyHeading;
    for (size_t row = 0; row < selection.isApproved.size(); ++row) {
        const std::string_view line = takeLine(rest);
        if (selection.isApproved[row])
            lines.append(std::exchange(currencyHeading, {})).append(line);
        else if (selection.examination.roles[row] == RowRole::Frame)
            currencyHeading = line;
    }
    return encode(QByteArray::fromStdString(lines), text.encoding);
}

Result<QByteArray> writeCsv(const Selection &selection)
{
    CS_LET(totals, NewTotals::of(selection));
    std::vector<Edit> edits;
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

Result<QByteArray> writeJson(const Selection &selection)
{
    const Examination &examination = selection.examination;
    CS_LET(totals, NewTotals::of(selection));
    std::vector<Edit> edits;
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

} // namespace countersign::reports
