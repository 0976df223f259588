#pragma once

#include "core/intake/table/Notation.h"
#include "core/intake/table/RowMarks.h"

#include <QSet>

namespace countersign::intake {

/// Turns one row into a payment, or says which cell is at fault.
class RowParser
{
public:
    template <typename T>
    using Parsed = tl::expected<T, UnreadableRow>;

    /// `date` is for a table without dates, and `currency` for rows that name none.
    RowParser(const Table &table, const Outline &outline, const Layout &layout, const Notation &notation,
              QDate date, Currency currency, Purpose purpose);

    const RowMarks &marks() const { return m_marks; }
    Currency currency() const { return m_currency; }
    QChar decimalMark() const { return m_notation.decimalMark; }
    /// A figure with the sign that the table's amounts are read with.
    Money asOutgoing(Money written) const;
    /// What named the currency of the last amount that was read. Empty if nothing in its row or header did.
    const std::optional<CurrencySign> &lastSign() const { return m_lastSign; }

    Parsed<Payment> parse(const Row &row);
    /// The column that says that no money went, or is to go, for this row.
    std::optional<int> columnAgainstPayment(const Row &row) const;
    /// Empty unless a row of a run says that it is paid or blocked.
    Message flagOn(const Row &row) const;
    /// The money of a row, which may be a total that has nothing else.
    Parsed<Money> moneyOf(const Row &row, bool isTotal = false) const;

private:
    Cell cell(const Row &row, Field content) const { return row.at(m_layout[content]); }
    tl::unexpected<UnreadableRow> fault(const Row &row, Field content, const Message &message) const;
    Parsed<void> checkShape(const Row &row) const;
    bool isSplitOtherwise(const Row &row) const;
    Parsed<Money> writtenMoney(const Row &row, bool isTotal) const;
    Parsed<Money> moneyIn(const Row &row, Field content, std::optional<Currency> stated) const;
    Parsed<Money> debitLessCredit(const Row &row, std::optional<Currency> stated) const;
    Parsed<QDate> dateOf(const Row &row, Field content, DateOrder order) const;
    QString accountOf(const Row &row);
    /// Equal texts share one string, which is most of a ledger's vendors and memos.
    QString shared(std::string_view text);

    const Table::Traits &m_traits;
    const Layout &m_layout;
    const Notation &m_notation;
    const Outline &m_outline;
    RowMarks m_marks;
    QDate m_date;
    Currency m_currency;
    Purpose m_purpose;
    /// Those that the table has, each with its column.
    std::vector<std::pair<QString Payment::*, int>> m_details;
    QSet<QString> m_payers;
    QHash<QByteArray, QString> m_texts;
    mutable std::optional<CurrencySign> m_lastSign;
};

} // namespace countersign::intake
