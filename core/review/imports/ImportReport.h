#pragma once

#include "core/payments/Alarm.h"
#include "core/payments/Proposal.h"

namespace countersign::review {

struct ImportReport {
    /// One for each file that was stored.
    QList<ImportId> imports;
    int added = 0;
    /// Rows that the ledger had already, as history or as payments that it approved.
    int alreadyLoaded = 0;
    /// The approved payments that are now known to be paid, and those that the bank has rejected or returned.
    QList<PaymentId> confirmed;
    QList<PaymentId> returned;
    /// The new ones, and the new questions.
    QList<Alarm> alarms;
    /// Held or rejected payments that the history shows to have been paid.
    QList<PaymentRecord> paidWithoutApproval;
    QList<UnreadableRow> unreadable;
    QStringList warnings;
    /// Under four eyes, new rows stop duplicates at once, but vouch for nothing until a second person agrees.
    QList<Proposal> proposed;
};

} // namespace countersign::review
