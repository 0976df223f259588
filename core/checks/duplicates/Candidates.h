#pragma once

#include "core/checks/common/Line.h"

#include <QSet>

#include <unordered_map>

namespace countersign::checks {

/// A vendor's payments that share a value with one of the lines.
struct Group {
    /// Those that could be an original, by day. A line joins once it has been checked.
    std::vector<Indexed> originals;
    /// Those that teach what is usual, in order of block.
    std::vector<Indexed> known;

    /// At most a few hundred, around the line's day, so that the work per line is bounded.
    std::span<const Indexed> near(const Indexed &line) const;
};

/// Finds, for each of a vendor's lines, the payments with the same amount and those with the same reference.
class Candidates
{
public:
    /// `lines` are in the order in which they will be checked.
    Candidates(const VendorHistory &vendor, std::span<const Indexed> lines, const Viewpoint &viewpoint);

    /// In any currency.
    const Group &withAmount(qint64 amount) const;
    const Group &withReference(quint32 reference) const;

    /// Lets later lines find this one, unless it was rejected.
    void admit(const Indexed &line);

    /// Whether a credit note has cancelled the payment.
    bool isCredited(const Indexed &payment) const { return m_credited.contains(payment.entry); }

private:
    /// `invoices` are those of the credits' references that a payment has too.
    void applyCredits(std::span<const Indexed> credits, std::span<const Indexed> lines,
                      const QSet<quint32> &invoices, BatchId batch);
    /// Null if the credit cancels none of them.
    const Indexed *meantBy(const Indexed &credit, std::span<const Indexed> equalPayments,
                           bool namesAnInvoice) const;

    Scope m_scope;
    std::unordered_map<qint64, Group> m_byAmount;
    std::unordered_map<quint32, Group> m_byReference;
    QSet<const IndexEntry *> m_credited;
};

} // namespace countersign::checks
