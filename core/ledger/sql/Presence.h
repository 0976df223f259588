#pragma once

#include "core/ledger/sql/Database.h"
#include "core/payments/Payment.h"

#include <QHash>

/// Who has which case open, on a server. Each is a shared advisory lock, so that it cannot be held in
/// another's name, is no part of the record, and ends with its connection.
namespace countersign::ledger {

using Viewers = QHash<PaymentId, QStringList>;

/// Replaces what this connection has open, and returns what other roles have.
Result<Viewers> exchangeOpenCases(Database &database, const QList<PaymentId> &payments);

} // namespace countersign::ledger
