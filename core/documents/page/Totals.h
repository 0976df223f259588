#pragma once

#include "core/documents/page/Layout.h"
#include "core/payments/Money.h"

namespace countersign::documents {

/// Figures are in hundredths. The first three are empty unless they are certain.
struct PrintedTotals {
    std::optional<qint64> total;
    std::optional<qint64> due;
    std::optional<Currency> currency;
    /// Each that a label calls a total or, with no such label, the largest.
    QList<qint64> possible;
};

PrintedTotals totalsOn(const Layout &layout);

} // namespace countersign::documents
