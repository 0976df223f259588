#pragma once

#include "core/intake/table/CellValues.h"

namespace countersign::intake {

/// How many cells show something, and the first that does.
struct Witnesses {
    qsizetype count = 0;
    int line = 0;
    QString text;

    void add(const Cell &cell, int row);
    explicit operator bool() const { return count > 0; }
};

/// What the cells of the money columns say of their decimal mark.
struct MarkEvidence {
    Witnesses point;
    Witnesses comma;
    /// Cells whose value depends on the mark.
    Witnesses open;

    void add(const WrittenAmount &amount, const Cell &cell, int line);
    /// The marks that the cells allow. Both, if they contradict each other.
    QList<QChar> candidates() const;
    bool isContradictory() const;

private:
    qsizetype m_dollarsWithCommas = 0;
};

/// What the cells of one column say of its date order.
struct OrderEvidence {
    Witnesses dayFirst;
    Witnesses monthFirst;
    /// Cells with three bare numbers, and those of them that are another day in each order.
    Witnesses numeric;
    Witnesses open;
    QChar separator;

    void add(const Cell &cell, int line);
    /// The orders that the cells allow, less those that make no difference.
    QList<DateOrder> candidates() const;
    bool isContradictory() const;

private:
    struct Range {
        qsizetype count = 0;
        QDate first;
        QDate last;
    };

    bool couldBeYearFirst() const;

    std::array<Range, 3> m_ranges;
};

} // namespace countersign::intake
