#pragma once

#include "core/intake/table/Layout.h"

namespace countersign::intake {

/// Finds why a row that reads as a payment may not be what its author sees, or what the bank's file should
/// hold.
class RowDoubts
{
public:
    RowDoubts(const Table &table, const Outline &outline, const Layout &layout, Purpose purpose);

    /// Sentences for the record. Call it for each payment's row in turn.
    QList<Message> about(const Row &row);
    /// Empty unless a cell would run as a formula in the file for the bank.
    Message aboutFormulas(const Row &row) const;

    /// Empty unless a column that is not read has another account, or a much larger amount.
    Message aboutRivalCells(const Row &row) const;

    /// Empty unless a spreadsheet has taken the account or its bank's code for a number, and lost digits.
    Message aboutRuinedAccount(const Row &row) const;

private:
    /// What all the rows so far have in common in one column.
    struct Usual {
        size_t leastSize = std::numeric_limits<size_t>::max();
        size_t mostSize = 0;
        size_t leastDecimals = std::numeric_limits<size_t>::max();
    };

    /// Empty unless a second column of text says not to pay, or gives the account that the row lacks.
    Message aboutUnreadNotes(const Row &row) const;
    void learn(const Row &row);
    bool seemsCutOff(const Row &row) const;

    const Outline &m_outline;
    const Layout &m_layout;
    bool m_isDelimited;
    Purpose m_purpose;
    /// As the header of the banks' codes promises them. Zero where it does not.
    size_t m_digitsOfCode = 0;
    size_t m_digitsOfAccount = 0;
    qsizetype m_rowCount = 0;
    int m_leastWidth = std::numeric_limits<int>::max();
    Usual m_lastColumn;
};

} // namespace countersign::intake
