#pragma once

#include <QDateTime>
#include <QString>

namespace countersign::test {

/// Only the very first payment has this reference.
constexpr QLatin1StringView oldestReference("FIRST-0001");

inline const QDateTime timeOfLastRun(QDate(2025, 4, 25), QTime(12, 0), Qt::UTC);

/// Fills a new workspace with a million invented payments: `batches` runs of 10,000 lines, and history for
/// the rest. All runs but the last are decided and exported. Ends the process if a step fails.
void fillWithAMillion(const QString &location, int batches);

} // namespace countersign::test
