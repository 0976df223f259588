#pragma once

#include <QString>

namespace countersign::ledger {

/// A planner puts a subquery's expression in each place that names its column, so that thirty levels of
/// "SELECT a+a a" become a billion terms. This estimates from above how many terms a query can become.
double termsOnceExpanded(const QString &sql);

} // namespace countersign::ledger
