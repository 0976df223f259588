#include "core/intake/table/StoredTable.h"

#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

Result<CellStore::Text> CellStore::keep(std::string_view text, int line)
{
    text = trimmed(text);
    if (exceeds(std::ssize(text), Limit::CellBytes))
        return pastLimit(Limit::CellBytes, line);
    if (exceeds(std::ssize(bytes) + std::ssize(text), Limit::FileBytes))
        return pastLimit(Limit::FileBytes);
    const Text kept{quint32(bytes.size()), quint16(text.size())};
    bytes += text;
    return kept;
}

void StoredTable::setColumnNames(std::vector<std::string> names)
{
    m_names = std::move(names);
    traits.isRecords = true;
}

Result<void> StoredTable::startRow(int line, size_t begin)
{
    if (exceeds(m_store->rows++, Limit::Rows))
        return pastLimit(Limit::Rows);
    m_rows.push_back({line, quint32(m_cells.size()), {begin, begin}});
    return {};
}

Result<void> StoredTable::addCell(int column, CellStore::Text text, Cell::Kind kind, int format)
{
    if (text.size == 0)
        return {};
    if (exceeds(column + 1, Limit::Columns))
        return pastLimit(Limit::Columns, m_rows.back().line);
    if (exceeds(++m_store->cells, Limit::Cells))
        return pastLimit(Limit::Cells);
    m_store->bytesInCells += text.size;
    if (exceeds(m_store->bytesInCells, Limit::UnzippedBytes))
        return pastLimit(Limit::UnzippedBytes);
    m_cells.push_back({text.offset, text.size, quint16(column), qint16(format), kind});
    return {};
}

Result<void> StoredTable::addCell(int column, std::string_view text, Cell::Kind kind, int format)
{
    CS_LET(kept, m_store->keep(text, m_rows.back().line));
    return addCell(column, kept, kind, format);
}

void StoredTable::endRow(size_t end)
{
    m_rows.back().span.end = end;
}

void StoredTable::hideColumns(int first, int last)
{
    for (int column = std::max(first, 0); column <= last && !exceeds(column, Limit::Columns) &&
                                          !exceeds(traits.hiddenColumns.size(), Limit::Columns);
         ++column)
        traits.hiddenColumns << column;
}

Result<void> StoredTable::spoilRow(std::string_view text, const Message &flaw)
{
    m_cells.resize(m_rows.back().firstCell);
    m_flaws.insert(m_rows.size() - 1, flaw);
    if (exceeds(m_flaws.size(), Limit::ListedRows))
        return pastLimit(Limit::ListedRows);
    return addCell(0, text.substr(0, valueOf(Limit::CellBytes)), Cell::Kind::Text);
}

Result<void> StoredTable::forEachRow(const Visitor &visit) const
{
    std::vector<Cell> cells;
    cells.reserve(m_names.size());
    for (const std::string &name : m_names)
        cells.push_back({trimmed(name)});
    if (traits.isRecords && !visit({.cells = cells, .width = int(cells.size())}))
        return {};

    for (size_t index = 0; index < m_rows.size(); ++index) {
        const StoredRow &row = m_rows[index];
        const size_t end = index + 1 < m_rows.size() ? m_rows[index + 1].firstCell : m_cells.size();
        cells.clear();
        for (size_t i = row.firstCell; i < end; ++i) {
            const StoredCell &cell = m_cells[i];
            cells.resize(std::max<size_t>(cells.size(), cell.column + 1));
            cells[cell.column] = {std::string_view(m_store->bytes).substr(cell.offset, cell.size), cell.kind,
                                  cell.format == noFormat ? nullptr : &m_store->formats[cell.format]};
        }
        if (!visit({row.line, cells, int(cells.size()), row.span, m_flaws.value(index), 0, row.isHidden,
                    row.isStruck, row.lackingResults}))
            break;
    }
    return {};
}

} // namespace countersign::intake
