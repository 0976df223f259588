#pragma once

#include "core/checks/duplicates/Candidate.h"
#include "core/checks/duplicates/parts/Credits.h"
#include <QHash>

namespace countersign::checks {

/// A vendor's payments that share a value with one of its lines.
struct Group {
    /// Those that could be an original, by day. A line joins once it has been checked.
    std::vector<Indexed> originals;
    /// Those that teach what is usual, in order of block.
    std::vector<Indexed> known;
    /// The lines that are still to look here.
    int linesWaiting = 0;
};

/// Stage 1: finds those of a vendor's payments that are worth comparing with each of its lines.
class Candidates
{
public:
    /// `lines` are in the order in which they will be checked, and all three outlive it.
    Candidates(const VendorHistory &vendor, std::span<const Indexed> lines, const Viewpoint &viewpoint);

    /// A bounded number, however many payments are alike. One may come more than once.
    std::vector<Candidate> of(const Indexed &line) const;
    /// Lets later lines find this one, unless it has become void.
    void admit(const Indexed &line);

    const Group &withAmountOf(const Indexed &line) const;
    const Group &withNumber(quint32 number) const;
    /// Its amount and reference or, without a reference, its amount and memo.
    const Group &withChargeOf(const Indexed &line) const;
    /// Those of the group around the line's day that are live, come before it, and are not cancelled.
    std::vector<Indexed> originalsIn(const Group &group, const Indexed &line) const;

    /// Ask only once the vendor's credits have been checked, since one that is held cancels nothing.
    bool isCancelled(const Indexed &payment) const;
    bool couldBeOriginal(const Indexed &payment, const Indexed &line) const;

private:
    /// A reminder may share neither its reference nor its amount with the invoice.
    void addRemindedOf(const Indexed &line, std::vector<Candidate> &candidates) const;
    const Group &groupAt(quint64 key) const;
    Group *findGroup(quint64 key);

    const VendorHistory &m_vendor;
    const Viewpoint &m_viewpoint;
    std::vector<Group> m_groups;
    QHash<quint64, size_t> m_placeOfGroup;
    mutable std::optional<Cancelled> m_cancelled;
};

/// Whether a line that calls itself a reminder quotes the digits of the payment's number, or adds a fee to
/// it.
bool mayRemindOf(const Indexed &reminder, const Indexed &payment);

} // namespace countersign::checks
