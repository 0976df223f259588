#pragma once

#include "core/ledger/Ledger.h"
#include "core/reports/Explanation.h"

namespace countersign::review {

/// What each check made of the payment, by what the record says was in force. One that had nothing to go by
/// never counts as passed.
Result<QList<reports::CheckResult>> checkResultsOf(ledger::Ledger &ledger, const PaymentRecord &record);

} // namespace countersign::review
