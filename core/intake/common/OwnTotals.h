#pragma once

#include "core/intake/common/Attempt.h"

namespace countersign::intake {

/// Checks the totals that a table or a text states against the sums of its rows.
class OwnTotals
{
public:
    void addRow(const Money &amount);
    qsizetype rowsSinceTotal() const { return m_rowsSinceTotal; }

    /// Whether it is the sum of the rows so far, or of those since the last total.
    bool matches(const Money &total) const;
    void addTotal(const Money &total, int line);

    /// Warns of each total that matches neither the rows above it nor the whole file.
    void report(Attempt &attempt) const;

private:
    struct Mismatch {
        int line;
        Money stated;
    };

    Totals m_all;
    Totals m_outgoing;
    Totals m_sinceTotal;
    /// Since the last total that summed up other totals.
    Totals m_sinceSection;
    qsizetype m_rowsSinceTotal = 0;
    QList<Mismatch> m_mismatches;
};

} // namespace countersign::intake
