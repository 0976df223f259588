#pragma once

#include "core/intake/table/Outline.h"

namespace countersign::intake {

/// Whether a cell could be one of a column with this content.
bool fits(Field content, const Cell &cell);

/// The first cells of one column.
struct ColumnSample {
    const Outline &outline;
    int column;

    /// Of the cells that are not empty.
    qsizetype count(const std::function<bool(const Cell &)> &test) const;
    qsizetype filled() const;
    /// Whether enough cells fit for the rest to be mere faults.
    bool holds(Field content) const;
    /// Whether it has cells, and each passes the test.
    bool holdsOnly(const std::function<bool(const Cell &)> &test) const;
    /// How many different texts it has.
    qsizetype distinct() const;
    bool differsFrom(int other) const;

    /// "column 3 (Supplier)"
    QString label() const;
    QStringList examples() const;
};

} // namespace countersign::intake
