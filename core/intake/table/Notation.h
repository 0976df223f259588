#pragma once

#include "core/intake/table/Layout.h"

namespace countersign::intake {

/// How a table writes its numbers and dates: one way for each column, never for each cell.
struct Notation {
    QChar decimalMark = u'.';
    DateOrder dateOrder = DateOrder::DayFirst;
    DateOrder invoiceDateOrder = DateOrder::DayFirst;
    /// Whether the column writes its usual entry with a minus, as many banks do with money going out.
    bool negatesAmounts = false;
    bool negatesDebits = false;
    bool negatesCredits = false;
    /// Whether neither signs nor columns tell credits from payments, so that only a row's type can.
    bool isUnsigned = false;
    qsizetype rowCount = 0;
};

/// Looks at every row, since the last cell of a column can settle the first. Asks where none does.
Result<Notation> chooseNotation(Attempt &attempt, const Table &table, const Outline &outline,
                                const Layout &layout);

} // namespace countersign::intake
