#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Proposal.h"

namespace countersign::ledger {

/// Without its wording. Empty for an event that proposes nothing that this build knows.
std::optional<Proposal> proposalIn(const Event &event, const Policy &policy);

/// Those that nobody has accepted or refused, oldest first and without their wording. Any change of the
/// policy overtakes the changes that were proposed before it.
Result<QList<Proposal>> openProposals(Ledger &ledger);

/// `attachment` holds what is too long for its subject.
Result<Proposal> storeProposal(Ledger &ledger, const Intent &intent, const QString &why,
                               const QString &attachment);

/// Who proposed each act that was accepted, by the id of the act's first event.
Result<QHash<EventId, QString>> proposersOfActs(Ledger &ledger);

} // namespace countersign::ledger
