#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Exchange.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Appends an event for each, with the request and the reply attached.
Result<void> storeExchanges(ledger::Ledger &ledger, BatchId batch, const QList<Exchange> &exchanges);

/// The same in a transaction of its own, so that what was sent is on record whatever comes of it.
Future<void> recordExchanges(Workspace &workspace, BatchId batch, const QList<Exchange> &exchanges);

/// Fails as recordExchanges() would, so that nothing goes to a model that could not be recorded.
Future<void> checkMayRecordExchanges(Workspace &workspace);

} // namespace countersign::review
