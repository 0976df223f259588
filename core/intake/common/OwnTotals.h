#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// Checks the totals and counts that a table or a text states against the sums of its rows.
class OwnTotals
{
public:
    void addRow(const Money &amount);
    qsizetype rowsSinceTotal() const { return m_rowsSinceTotal; }

    /// Whether it is the sum of the rows so far, or of those since the last total.
    bool matches(const Money &total) const;
    void addTotal(const Money &total);
    void addCount(qint64 count);
    /// Doubts the file if a total or a count matches neither the rows above it nor all of them.
    void report(Attempt &attempt) const;

private:
    Totals m_all;
    Totals m_outgoing;
    Totals m_sinceTotal;
    /// Since the last total that summed up other totals.
    Totals m_sinceSection;
    qsizetype m_rowsSinceTotal = 0;
    qsizetype m_rowsOfLastTotal = -1;
    QList<Money> m_mismatches;
    QList<qint64> m_counts;
};

/// The figure of "Number of payments: 3" or "3 payments".
std::optional<qint64> countIn(const QString &text);

} // namespace countersign::intake
