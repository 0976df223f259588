#pragma once

#include "core/payments/Batch.h"

/// The audit log in the risk team's fixed format, whose schema is resources/schemas/audit-log.json.
namespace countersign::reports {

/// An entry that is not in `policyCurrency` ends its reason with its currency's code.
Json summaryOf(const QList<PaymentRecord> &payments, Currency policyCurrency, const QDateTime &time);

/// Where the summary does not fit its schema. Empty if it does.
QStringList schemaErrorsIn(const Json &summary);

/// Where a summary that fits the schema differs from these payments in a count, vendor, amount, memo or
/// status, in words that a model can act on. Empty if it agrees.
QStringList differencesFrom(const Json &summary, const QList<PaymentRecord> &payments);

} // namespace countersign::reports
