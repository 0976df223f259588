#pragma once

#include "core/payments/Batch.h"

/// How values read in the user's language and locale, on screen and on paper. None of it is for the ledger.
namespace countersign {

/// "1,234.50 USD"
QString textOf(const Sum &amount);
/// "20.00 EUR + 500.00 USD"
QString textOf(const Totals &totals);
/// With the whole year. English keeps "2025-04-18", since its readers disagree on the order of day and month.
QString textOf(QDate day);
/// In local time, to the minute.
QString textOf(const QDateTime &time);
QString textOf(Status status);

/// An officer's reason as they wrote it, or the policy's in the user's language.
QString reasonOf(const PaymentRecord &record);
/// "invoice date" for "invoice_date". Any other name comes back as it is.
QString wordForField(const QString &name);
/// The same, to start a line.
QString titleOfField(const QString &name);

} // namespace countersign
