#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/verification/Verification.h"
#include "core/payments/Policy.h"

/// Each fails with the message that tells the officer why they may not go on.
namespace countersign::review {

/// The reason without the space around it.
Result<QString> requireReason(const QString &reason);

/// For an account that an officer has typed. A slip would block or confirm another than they mean.
Result<void> requireAccount(const BankAccount &account);

/// For the name of a colleague that an officer has typed.
Result<void> requireAccountName(const QString &name);

/// The batch, unless it was withdrawn or replaced.
Result<Batch> standingBatch(ledger::Ledger &ledger, BatchId batch);

Result<void> requireUnlocked(const PaymentRecord &record);

/// Every write starts here. A refusal ends it, and the ledger takes no event before this has succeeded.
Result<void> passGate(ledger::Ledger &ledger, const access::Action &action);

/// The same for an action that can free anything. If it needs a second person, this records it as a proposal,
/// and the use case returns that and does no more. `attachment` is stored with a proposal.
Result<Proposed> passGateOrPropose(ledger::Ledger &ledger, const access::Action &action, const QString &why,
                                   const QByteArray &attachment = {});
/// Passes the gate with an amendment of the register or the lists, and records it unless that takes a second
/// person. `details` go into its event, or with its proposal.
Result<Proposed> amend(ledger::Ledger &ledger, const Intent &intent, const QString &why, const Json &details);
Result<Proposed> amend(ledger::Ledger &ledger, const Intent &intent, const QString &why);

/// Reviewed payments as the gate sees them.
Result<QList<access::Line>> linesForGate(ledger::Ledger &ledger, const QList<PaymentRecord> &records);

/// Who brought the batch or, if it is a correction, the first file that it goes back to.
Result<QString> firstBringerOf(ledger::Ledger &ledger, BatchId batch);

/// Fails with ErrorCode::Mismatch, and names the first breach.
Result<void> requireNoBreach(const ledger::Judgement &judgement);

/// The same within a transaction, if there have ever been four eyes, members or keys. It reads every event.
Result<void> requireNoBreach(ledger::Ledger &ledger);

/// Empty if the actor has enrolled none. Fails if they have, and it is not at hand.
Result<std::optional<SigningKey>> ownSigningKey(ledger::Ledger &ledger);

/// For a step whose preparation a colleague has overtaken.
tl::unexpected<Error> outdated();

} // namespace countersign::review
