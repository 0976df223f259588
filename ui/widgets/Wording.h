#pragma once

#include "core/payments/PolicyException.h"
#include "core/payments/RecoveryCase.h"
#include "core/payments/Vendor.h"
#include "core/payments/Wording.h"
#include "ui/widgets/Notation.h"
#include "ui/widgets/Table.h"

/// How values read on screen, so that they read alike everywhere.
namespace countersign::ui {

using countersign::textOf;

/// "2 payments · 500.00 USD"
QString textOf(const Tally &tally);
/// "4 read: 1 approved, 2 rejected, 1 held"
QString countsOf(const BatchSummary &batch);
/// What an exception covers, in one sentence.
QString scopeOf(const PolicyException &exception);
/// Joins the parts that are not empty with a dot.
QString dotted(QStringList parts);

Tally tallyOf(const QList<PaymentRecord> &records);

Chip chipOf(Status status);
/// The status, or the fact beside it that matters more, such as "Released".
Chip chipOf(const PaymentRecord &record);
Chip chipOf(const Finding &finding);
Chip chipOf(AccountState state);
Chip chipOf(RecoveryCase::State state);
/// Those that stop the payment first, and then by score.
QList<Finding> gravestFirst(QList<Finding> findings);

/// "Duplicate, Over the limit": the gravest first, and without notes.
QString titlesOfStops(const QList<Finding> &findings);

Cell cellOf(const Money &amount);
Cell cellOf(QDate date);
Cell cellOf(const Chip &chip);
Cell cellOf(qint64 number);

} // namespace countersign::ui
