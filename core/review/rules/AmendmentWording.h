#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Proposal.h"

namespace countersign::review {

/// Gives a proposal about the register or the lists its summary and its effects.
Result<void> wordAmendment(ledger::Ledger &ledger, Proposal &proposal);

/// What was stored with the proposal, as JSON or a packed master.
Result<QByteArray> attachmentOf(ledger::Ledger &ledger, const Proposal &proposal);

} // namespace countersign::review
