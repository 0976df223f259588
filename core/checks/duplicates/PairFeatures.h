#pragma once

#include "core/checks/duplicates/Candidate.h"
#include <QSet>

namespace countersign::checks {

/// How a run is laid out, which bears on all its lines.
struct RunLayout {
    static RunLayout of(std::span<const Indexed> lines, const Policy &policy);

    /// Memos that several vendors have: headings in the accounts, which tell no two payments apart.
    QSet<quint32> headings;
    /// Several of its invoices have more than one row, or many have.
    bool hasInvoiceLines = false;
    bool isItemised = false;
};

/// Stage 2: adds all that the two payments say by themselves.
void compare(const Indexed &line, Candidate &candidate, const RunLayout &run, const Policy &policy);

} // namespace countersign::checks
