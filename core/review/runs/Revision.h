#pragma once

#include "core/intake/Reading.h"
#include "core/intake/SourceCells.h"
#include "core/payments/Batch.h"
#include "core/payments/Vendor.h"
#include "core/review/workspace/Session.h"

#include <QHash>

namespace countersign::review {

/// Carries a batch's decisions over to the corrected file that replaces it.
class Revision
{
public:
    struct File {
        intake::Reading reading;
        QList<intake::UnreadCells> unread;
    };

    /// Pairs each unchanged line with its earlier self. Refused if a released or paid line is changed or
    /// gone.
    /// `original` is the earlier batch's file as this version reads it, if it does.
    static Result<Revision> between(const Batch &earlier, const File &original, const File &corrected);

    /// Under four eyes, holds the lines that others had brought. Call it before the new lines are checked.
    Result<void> keepDroppedForSecondPerson(ledger::Ledger &ledger) const;

    /// The new batch's lines, numbered from `firstId`. Unchanged ones stand as they did.
    /// Locked ones come first, so that the checks compare every other line with them.
    QList<PaymentRecord> lines(BatchId batch, PaymentId firstId);

    /// Gives a line its verdict, in view of what the checks find now.
    static void settle(PaymentRecord &line, QList<Finding> fresh, Lacks lacks);

    /// What is suspicious about a new line in view of the lines that the corrected file dropped.
    QList<Finding> doubtsAbout(const Payment &payment) const;

    /// Once the new batch is stored: records the facts that came over, and reopens the duplicates of lines
    /// that did not.
    Result<void> finish(Session &session, const QList<PaymentRecord> &lines) const;

private:
    Result<void> drop(const PaymentRecord &line);
    void pairChangedLines(const File &original, const File &corrected);
    QList<PaymentRecord> droppedLines() const;

    QList<PaymentRecord> m_lines;
    QHash<PaymentId, PaymentId> m_newIds;
    /// The earlier lines that are changed or gone, by the key of their vendor's name.
    QMap<quint64, QList<PaymentRecord>> m_dropped;
    /// By the ordinal of a changed line.
    QHash<int, PaymentRecord> m_predecessors;
};

} // namespace countersign::review
