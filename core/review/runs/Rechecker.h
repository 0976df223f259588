#pragma once

#include "core/checks/Checks.h"
#include "core/ledger/Ledger.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {

/// Verdicts go stale. This runs the checks again on stored lines, and records what that changes.
/// It never rejects: a finding that no officer has seen holds the line.
class Rechecker
{
public:
    /// Takes the ledger as it stands, so store changes first.
    static Result<Rechecker> load(Session &session);

    struct Outcome {
        /// With their new verdicts.
        QList<PaymentRecord> changed;
        /// Those of them that were approved or rejected, and are now held.
        int newlyHeld = 0;
        QList<Message> notices;

        Result<void> store(ledger::Ledger &ledger, const Message &why) const;
    };

    /// For those of the batch's lines that `pick` chooses and that are not locked. It changes them in
    /// `batch`, and stores nothing. `doubts` are from readAgain().
    Result<Outcome> recheck(Batch &batch, const QList<Doubt> &doubts,
                            const std::function<bool(const PaymentRecord &)> &pick);
    /// For lines that were void while later ones were checked, and so are compared with those too.
    Result<void> recheckRevived(const QList<PaymentRecord> &lines, const Message &why);

private:
    Rechecker(Session &session, checks::Rules rules, matching::KnownPayments index);

    Session &m_session;
    checks::Rules m_rules;
    matching::KnownPayments m_index;
};

/// Holds again every line that the policy rejected as a duplicate of one of these payments.
/// `fate` says what became of them, such as "withdrawn".
Result<void> reopenDuplicatesOf(Session &session, const QList<PaymentRecord> &gone, const Message &fate);

/// The same, for any payment that `isGone`.
Result<void> reopenDuplicates(Session &session,
                              const std::function<bool(const PaymentRecord &original)> &isGone,
                              const Message &fate);

} // namespace countersign::review
