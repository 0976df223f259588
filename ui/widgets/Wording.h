#pragma once

#include "core/payments/Batch.h"
#include "ui/widgets/Table.h"

/// How values read on screen, so that they read alike everywhere.
namespace countersign::ui {

/// "1,234.50 USD"
QString textOf(const Money &amount);
/// "20.00 EUR + 500.00 USD"
QString textOf(const Totals &totals);
/// "2 payments · 500.00 USD"
QString textOf(const Tally &tally);
/// In local time, to the minute.
QString textOf(const QDateTime &time);
QString textOf(Status status);
/// "4 read: 1 approved, 2 rejected, 1 held"
QString countsOf(const BatchSummary &batch);
/// Joins the parts that are not empty with a dot.
QString dotted(QStringList parts);

Tally tallyOf(const QList<PaymentRecord> &records);

Chip chipOf(Status status);
/// The status, or the fact beside it that matters more, such as "Released".
Chip chipOf(const PaymentRecord &record);
Chip chipOf(const Finding &finding);
/// Those that stop the payment first, and then by score.
QList<Finding> gravestFirst(QList<Finding> findings);

Cell cellOf(const Money &amount);
Cell cellOf(const Chip &chip);
Cell cellOf(qint64 number);

} // namespace countersign::ui
