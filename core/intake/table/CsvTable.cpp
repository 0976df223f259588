#include "core/intake/table/CsvTable.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"

#include <csv.h>

#include <algorithm>

namespace countersign::intake {
namespace {

/// The character after "sep=", or zero.
char statedDelimiter(std::string_view line)
{
    if (line.starts_with('"'))
        line.remove_prefix(1);
    const bool stated = line.size() > 4 && qstrnicmp(line.data(), "sep=", 4) == 0;
    return stated && std::string_view(",;\t|:^~").find(line[4]) != std::string_view::npos ? line[4] : '\0';
}

/// libcsv, fed a line at a time so that each row's place in the file is known.
class RowSplitter
{
public:
    explicit RowSplitter(char delimiter)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, delimiter);
        csv_set_blk_size(&m_parser, 4096);
    }
    ~RowSplitter() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RowSplitter)

    /// Whether the line ends a row.
    bool feed(std::string_view line)
    {
        csv_parse(&m_parser, line.data(), line.size(), onCell, onRow, this);
        return m_complete;
    }

    /// False if a quote is still open. Strict parsing throughout would also refuse `5" pipe`.
    bool finish()
    {
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&m_parser, onCell, onRow, this) == 0;
    }

    /// The cells stay valid until the next line is fed.
    void takeCells(Row &row)
    {
        m_cells.clear();
        size_t start = 0;
        for (const size_t end : m_ends) {
            m_cells.push_back({trimmed(std::string_view(m_bytes).substr(start, end - start))});
            start = end;
        }
        row.width = int(m_cells.size());
        while (!m_cells.empty() && m_cells.back().text.empty())
            m_cells.pop_back();
        row.cells = m_cells;
        m_ends.clear();
        m_complete = false;
    }

private:
    static void onCell(void *bytes, size_t size, void *self)
    {
        auto &splitter = *static_cast<RowSplitter *>(self);
        if (splitter.m_ends.empty())
            splitter.m_bytes.clear();
        if (size > 0)
            splitter.m_bytes.append(static_cast<const char *>(bytes), size);
        splitter.m_ends.push_back(splitter.m_bytes.size());
    }

    static void onRow(int /*terminator*/, void *self) { static_cast<RowSplitter *>(self)->m_complete = true; }

    csv_parser m_parser{};
    std::string m_bytes;
    std::vector<size_t> m_ends;
    std::vector<Cell> m_cells;
    bool m_complete = false;
};

/// A stray quote joins rows until the next quote, and their payments would vanish into one cell.
bool swallowsRows(const Row &row, char delimiter)
{
    for (const Cell &cell : row.cells) {
        std::string_view rest = cell.text;
        if (rest.find_first_of("\r\n") == std::string_view::npos)
            continue;
        const auto delimiters = std::ranges::count(rest, delimiter);
        for (size_t start = 0; delimiters >= row.width - 1 && start < rest.size();) {
            const size_t end =
                std::min(rest.find_first_of(std::string{delimiter, '\r', '\n'}, start), rest.size());
            const Cell piece{trimmed(rest.substr(start, end - start))};
            if (isPlainlyDate(piece) || amountIn(piece))
                return true;
            start = end + 1;
        }
    }
    return false;
}

Result<void> checkLimits(const Row &row)
{
    if (exceeds(std::ssize(row.cells), Limit::Columns))
        return pastLimit(Limit::Columns, row.line);
    if (exceeds(qint64(row.span.end - row.span.begin), Limit::CellBytes)) {
        for (const Cell &cell : row.cells) {
            if (exceeds(std::ssize(cell.text), Limit::CellBytes))
                return pastLimit(Limit::CellBytes, row.line);
        }
    }
    return {};
}

} // namespace

CsvTable::CsvTable(DecodedText text, char delimiter) : m_text(std::move(text))
{
    traits.delimiter = delimiter;
}

std::string CsvTable::delimitersToTry(const DecodedText &text)
{
    if (const char stated = statedDelimiter(text.body()))
        return {stated};
    const std::string_view start = text.body().substr(0, 1 << 16);
    std::string delimiters = "\t;,|";
    std::erase_if(delimiters, [&](char c) { return start.find(c) == std::string_view::npos; });
    const std::string_view firstLine = start.substr(0, start.find_first_of("\r\n"));
    std::ranges::stable_partition(delimiters,
                                  [&](char c) { return firstLine.find(c) != std::string_view::npos; });
    return delimiters;
}

Result<void> CsvTable::forEachRow(const Visitor &visit) const
{
    std::string_view rest = m_text.body();
    const auto offset = [&] { return size_t(rest.data() - m_text.utf8.constData()); };
    int line = 0;
    if (statedDelimiter(rest)) {
        takeLine(rest);
        ++line;
    }

    RowSplitter splitter(traits.delimiter);
    for (qint64 count = 0; !rest.empty(); ++count) {
        // The header is not counted against the limit.
        if (exceeds(count, Limit::Rows))
            return pastLimit(Limit::Rows);
        Row row{.line = line + 1, .span = {offset(), 0}};
        while (true) {
            const std::string_view text = takeLine(rest);
            row.span.end = offset();
            if (exceeds(qint64(row.span.end - row.span.begin), Limit::RowBytes))
                return pastLimit(Limit::RowBytes, row.line);
            ++line;
            if ((line == row.line && trimmed(text).empty()) || splitter.feed(text) ||
                (rest.empty() && splitter.finish()))
                break;
            if (rest.empty())
                return fail(ErrorCode::Unreadable,
                            Tr::tr("Line %1 opens a quote that is never closed.").arg(row.line));
        }
        splitter.takeCells(row);
        row.extraLines = line - row.line;
        row.isUnended = rest.empty() && !m_text.view().substr(0, row.span.end).ends_with('\n') &&
                        !m_text.view().substr(0, row.span.end).ends_with('\r');
        CS_TRY(checkLimits(row));
        const Cell whole{trimmed(m_text.view().substr(row.span.begin, row.span.end - row.span.begin))};
        if (row.extraLines > 0 && swallowsRows(row, traits.delimiter)) {
            row.flaw = Message::tr("A stray quote seems to join lines %1 to %2.", "stray_quote")
                           .arg(row.line)
                           .arg(line);
            row.cells = {&whole, 1};
        }
        if (!visit(row))
            break;
    }
    return {};
}

} // namespace countersign::intake
