#pragma once

#include "core/checks/duplicates/Candidate.h"
#include <QSet>
#include <unordered_map>

namespace countersign::checks {

/// Stage 1, across vendors: a line's debt may have been paid under another name, and its row may have been
/// read with other options. Several threads may ask it at once.
class CandidatesElsewhere
{
public:
    /// `viewpoint` outlives it.
    CandidatesElsewhere(std::span<const VendorSlice> payments, std::span<const Indexed> lines,
                        const Viewpoint &viewpoint, const Policy &policy);

    std::vector<Candidate> of(const Indexed &line) const;

private:
    struct Keyed {
        quint64 key;
        Indexed payment;
    };

    template <typename Visitor>
    void forKeysToSearch(const Indexed &line, Visitor visit) const;
    std::span<const Keyed> withKey(quint64 key) const;
    void countSharers(std::span<const VendorSlice> payments);
    void addByNumber(const Indexed &line, quint64 key, std::vector<Candidate> &found) const;
    void addByDay(const Indexed &line, quint64 key, std::vector<Candidate> &found) const;
    int daysToSearch(const Indexed &line) const;

    const Viewpoint &m_viewpoint;
    int m_windowDays;
    int m_habitCount;
    /// In order of key.
    std::vector<Keyed> m_payments;
    /// The vendors that use each reference under which two of them were paid one amount.
    std::unordered_map<quint32, QSet<VendorId>> m_sharers;
};

} // namespace countersign::checks
