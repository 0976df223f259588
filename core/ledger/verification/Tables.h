#pragma once

#include "core/ledger/verification/Replay.h"

/// Each compares some tables with what the events say, and fails with the first difference.
namespace countersign::ledger {

Result<void> comparePayments(Database &database, const Replay &replay);
Result<void> comparePaymentsOfBatch(Database &database, const Replay &replay, BatchId batch);
Result<void> compareFindings(Database &database, const Replay &replay);
Result<void> compareSourcesAndDecisions(Database &database, const Replay &replay);
Result<void> compareUnreadableRows(Database &database, const Replay &replay);
Result<void> compareAttachments(Database &database, const Replay &replay);

} // namespace countersign::ledger
