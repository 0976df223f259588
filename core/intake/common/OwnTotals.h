#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// Checks the totals and counts that a table or a text states against the sums of its rows.
class OwnTotals
{
public:
    void addRow(const Money &amount);
    /// A row that could not be read. If it `mayBeTotal` and nothing follows it, it counts as one.
    void addUnreadableRow(const Money &amount, bool mayBeTotal);
    qsizetype rowsSinceTotal() const { return m_rowsSinceTotal; }

    /// Whether it is the sum of the rows so far, or of those since the last total.
    bool matches(const Money &total) const;
    void addTotal(const Money &total);
    void addCount(qint64 count);
    /// Doubts the file if a total or a count matches neither the rows above it nor all of them.
    void report(Attempt &attempt);

private:
    void count(const Money &amount);
    void takeLastFigureAsRow();

    Totals m_all;
    Totals m_readable;
    Totals m_outgoing;
    Totals m_credits;
    Totals m_sinceTotal;
    /// Since the last total that summed up other totals.
    Totals m_sinceSection;
    qsizetype m_rowsSinceTotal = 0;
    qsizetype m_rowsOfLastTotal = -1;
    std::optional<Money> m_lastFigure;
    QList<Money> m_mismatches;
    QList<qint64> m_counts;
};

/// Such as "Year to date total" or "Total excl. VAT", which the rows need not add up to.
bool totalsSomethingElse(const QString &label);

/// The figure of "Number of payments: 3" or "3 payments".
std::optional<qint64> countIn(const QString &text);

} // namespace countersign::intake
