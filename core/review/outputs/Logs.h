#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/AuditLog.h"

namespace countersign::review {

/// The log of a batch, with the summary agent's last draft. It counts as neither validated nor reconciled.
Result<AuditLog> logOf(ledger::Ledger &ledger, Batch batch);

struct CheckedSummary {
    QByteArray text;
    bool validated = false;
    bool reconciled = false;
};

/// The risk team's summary of lines of which none is held. What is checked is the text that leaves, read
/// back.
CheckedSummary checkedSummaryOf(const QList<PaymentRecord> &lines, Currency policyCurrency,
                                const QDateTime &time);

} // namespace countersign::review
