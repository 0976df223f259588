#pragma once

#include <QLoggingCategory>

/// A line holds only codes, counts and names from the source: never a message, a path, an address, or text
/// of a payment or a model. Lines below a warning are printed only if QT_LOGGING_RULES asks for them.
namespace countersign::logs {

Q_DECLARE_LOGGING_CATEGORY(fault)
Q_DECLARE_LOGGING_CATEGORY(ledger)
Q_DECLARE_LOGGING_CATEGORY(model)

/// From now on the latest lines of these categories are kept in memory for diagnostics().
void keepRecentLines();

/// Versions and the kept lines, in English, for a bug report.
QString diagnostics();

} // namespace countersign::logs
