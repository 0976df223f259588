#pragma once

#include "core/checks/duplicates/Match.h"
#include "core/payments/Policy.h"

#include <QSet>

#include <unordered_map>

namespace countersign::checks {

/// Finds a line's debt paid under another name: a respelt vendor, or the wrong one.
class OtherVendors
{
public:
    OtherVendors(std::span<const VendorSlice> slices, std::span<const Indexed> lines,
                 const Viewpoint &viewpoint, const Policy &policy);

    std::optional<Finding> check(const Indexed &line) const;

private:
    /// The first and last day on which to look for a respelt vendor. None for one that is well known.
    std::pair<qint32, qint32> daysToSearch(const Indexed &line) const;
    std::span<const Indexed> withKey(quint64 key) const;
    void countSharers(std::span<const VendorSlice> slices);
    /// Whether further vendors are paid under the line's reference, as under a grant's number.
    bool isShared(const Indexed &line) const;
    void findByReference(const Indexed &line, std::vector<Match> &matches) const;
    void findByName(const Indexed &line, std::vector<Match> &matches) const;
    bool couldBeOriginal(const Indexed &payment, const Indexed &line) const;
    bool haveSimilarNames(const Indexed &one, const Indexed &other) const;

    const Viewpoint &m_viewpoint;
    const Policy &m_policy;
    /// Payments that share an amount, and either a reference or a day, with a line.
    std::unordered_map<quint64, std::vector<Indexed>> m_byKey;
    /// For each line's vendor, counted until they make a habit.
    std::unordered_map<quint64, int> m_knownPayments;
    /// The vendors that use each reference under which two of them were paid one amount.
    std::unordered_map<quint32, QSet<quint64>> m_sharers;
    mutable std::unordered_map<quint64, bool> m_similarNames;
};

} // namespace countersign::checks
