#pragma once

#include "core/review/pack/Population.h"

namespace countersign::review {

/// A table with the figure that it gives the first page.
struct CountedTable {
    reports::PackTable table;
    reports::PackFigure figure;
};

// From the source files to the bank. The first two extend the population's span, so they come first.
Result<CountedTable> sourcesTable(ledger::Ledger &ledger, Population &population);
Result<reports::PackTable> releasesTable(ledger::Ledger &ledger, Population &population);
Result<CountedTable> alarmsTable(ledger::Ledger &ledger, const Population &population);
Result<CountedTable> recoveriesTable(ledger::Ledger &ledger, const Population &population);

// The controls, as they stood and changed meanwhile.
Result<CountedTable> vendorChangesTable(ledger::Ledger &ledger, const Population &population);
Result<reports::PackTable> callBacksTable(ledger::Ledger &ledger, const Population &population);
Result<CountedTable> exceptionsTable(ledger::Ledger &ledger, const Population &population);

Result<CountedTable> policyTable(ledger::Ledger &ledger, const Population &population);
Result<reports::PackTable> membersTable(ledger::Ledger &ledger, const Population &population);
Result<reports::PackTable> keysTable(ledger::Ledger &ledger);

} // namespace countersign::review
