#pragma once

#include "core/intake/common/Table.h"

#include <QHash>

#include <deque>

namespace countersign::intake {

/// The text and formats that the tables of one file share, and their count against the limits.
struct CellStore {
    /// Where a text lies in `bytes`.
    struct Text {
        quint32 offset = 0;
        quint16 size = 0;
    };

    Result<Text> keep(std::string_view text, int line);

    std::string bytes;
    std::deque<NumberFormat> formats;
    /// By their codes.
    QHash<QString, int> placesOfFormats;
    qint64 rows = 0;
    qint64 cells = 0;
    /// Counts a shared string each time it is used.
    qint64 bytesInCells = 0;
};

/// A table that is built in memory, at twelve bytes a cell.
class StoredTable : public Table
{
public:
    static constexpr int noFormat = -1;

    explicit StoredTable(std::shared_ptr<CellStore> store) : m_store(std::move(store)) {}

    CellStore &store() { return *m_store; }

    /// Makes these the first row, and the table one of records.
    void setColumnNames(std::vector<std::string> names);

    Result<void> startRow(int line, size_t begin = 0);
    Result<void> addCell(int column, CellStore::Text text, Cell::Kind kind, int format = noFormat);
    Result<void> addCell(int column, std::string_view text, Cell::Kind kind, int format = noFormat);
    void endRow(size_t end);
    /// See Row. Each is about the last row.
    void markHidden() { m_rows.back().isHidden = true; }
    void markStruck() { m_rows.back().isStruck = true; }
    void markLackingResult() { ++m_rows.back().lackingResults; }
    /// From 0, and both included.
    void hideColumns(int first, int last);
    /// Drops the cells of the last row, and keeps its source text instead.
    Result<void> spoilRow(std::string_view text, const Message &flaw);

    Result<void> forEachRow(const Visitor &visit) const override;

private:
    struct StoredCell {
        quint32 offset;
        quint16 size;
        quint16 column;
        qint16 format;
        Cell::Kind kind;
    };
    struct StoredRow {
        int line;
        quint32 firstCell;
        Span span;
        bool isHidden = false;
        bool isStruck = false;
        int lackingResults = 0;
    };

    std::shared_ptr<CellStore> m_store;
    std::vector<std::string> m_names;
    std::deque<StoredRow> m_rows;
    std::deque<StoredCell> m_cells;
    QHash<size_t, Message> m_flaws;
};

} // namespace countersign::intake
