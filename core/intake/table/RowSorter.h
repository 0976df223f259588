#pragma once

#include "core/intake/common/OwnTotals.h"
#include "core/intake/table/RowDoubts.h"
#include "core/intake/table/RowParser.h"

namespace countersign::intake {

/// Accounts for each row of a table: as a payment, as unreadable, or as skipped for a stated reason.
/// A row that might be a payment is never skipped.
class RowSorter
{
public:
    RowSorter(Attempt &attempt, const Table &table, const Outline &outline, const Layout &layout,
              RowParser &parser);

    void sort(const Row &row);
    /// Checks the table's own totals.
    void finish();

private:
    void sortAboveHeader(const Row &row);
    RowRole roleOfTitle(const Row &row, bool isLabelled);
    void sortBody(const Row &row);
    void noteBlankRows(const Row &row);
    void weighUnreadable(const Row &row);
    void skipNote(const Row &row, const QString &why);
    QStringList textsOf(const Row &row) const;
    bool continuesBill(const Row &row, const Payment &payment) const;
    bool couldBePaid(const Row &row) const;
    bool namesPayeeAndAmount(const Row &row) const;
    bool takeTotal(const Row &row, bool readsAsPayment);
    bool takeHeader(const Row &row);
    bool isNote(const Row &row) const;
    bool lacksMoney(const Row &row) const;
    /// Whether a row that is no payment states the table's count or total, which is then checked.
    bool takeOwnFigures(const Row &row);
    void checkFrame(const Row &row);
    void checkRemarks();

    Attempt &m_attempt;
    const Table &m_table;
    const Outline &m_outline;
    const Layout &m_layout;
    RowParser &m_parser;
    OwnTotals m_totals;
    RowDoubts m_doubts;
    std::vector<int> m_columnsByHeader;
    /// The parties and accounts that a JSON document names once for all its rows.
    QStringList m_commonDetails;
    int m_lineAmounts = Layout::none;
    int m_index = 0;
    /// Where the next row starts unless blank rows come first. Zero before the first row.
    int m_nextLine = 0;
    /// Whether the last row was blank, a total or a note: what a footnote follows.
    bool m_afterBreak = false;
    /// The line of a header with other columns, below which nothing can be trusted.
    int m_otherHeaderLine = 0;
    /// Looking for such a header is slow, and pointless in a file that is broken throughout.
    qsizetype m_cellsToName = 100'000;
};

} // namespace countersign::intake
