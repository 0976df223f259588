#pragma once

#include "core/payments/Batch.h"
#include "core/review/Workspace.h"

#include <QHash>

namespace countersign::review {

/// Carries a batch's decisions over to the corrected file that replaces it.
class Revision
{
public:
    /// Pairs each unchanged line with its earlier self. Refused if a released or paid line is changed or
    /// gone.
    static Result<Revision> between(const Batch &earlier, const QList<Payment> &payments);

    /// The new batch's lines, numbered from `firstId`. Unchanged ones stand as they did.
    /// Locked ones come first, so that the checks compare every other line with them.
    QList<PaymentRecord> lines(BatchId batch, PaymentId firstId);

    /// Gives a line its verdict, in view of what the checks find now.
    static void settle(PaymentRecord &line, QList<Finding> fresh);

    /// Once the new batch is stored: records the facts that came over, and reopens the duplicates of lines
    /// that did not.
    Result<void> finish(Session &session, const QList<PaymentRecord> &lines) const;

private:
    QHash<PaymentId, PaymentRecord> m_earlier;
    QList<PaymentRecord> m_lines;
    QHash<PaymentId, PaymentId> m_newIds;
};

} // namespace countersign::review
