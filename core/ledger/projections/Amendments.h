#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Proposal.h"
#include "core/payments/VendorRecords.h"

/// Changes to the register and the lists. The event of one that could free a line has the subject of its
/// Intent under "subject", so that it can be held against what two people agreed on.
namespace countersign::ledger {

/// Empty for an event that records none of these acts.
std::optional<Intent> amendmentIn(const Event &event);
/// The kind of event that records the act.
event::Kind kindOfAmendment(Act act);

Json toJson(const Payee &payee);
Payee payeeFrom(const Json &json);

/// A connection reads them again only once they have changed.
Result<std::shared_ptr<const VendorRecords>> loadVendorRecords(Ledger &ledger);

} // namespace countersign::ledger
