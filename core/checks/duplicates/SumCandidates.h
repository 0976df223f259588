#pragma once

#include "core/checks/duplicates/Candidates.h"
#include <map>
#include <unordered_map>

namespace countersign::checks {

/// Stage 1, for a debt that is paid once whole and once in parts: an invoice and its instalments, or a
/// month's invoices and the vendor's statement of them.
class SumCandidates
{
public:
    /// All three outlive it.
    SumCandidates(const VendorHistory &vendor, std::span<const Indexed> lines, const Candidates &candidates);

    void addThoseOf(const Indexed &line, std::vector<Candidate> &found);

private:
    /// Which date of a payment puts it in a month.
    enum class Dating { Invoice, Payment };

    struct Month {
        Dating dating = Dating::Payment;
        qint32 firstDay = 0;
        qint32 endDay = 0;
        Currency currency;
        qint64 withoutSource = 0;
        qint64 gross = 0;
        qint64 net = 0;
        int invoices = 0;
        /// Gathered when a line has its total.
        std::vector<Indexed> payments;
    };

    void addUpMonths(Dating dating, qint64 ownSource);
    void addParts(const Indexed &line, quint32 stem, std::span<const Indexed> family,
                  std::vector<Candidate> &found) const;
    void addTotal(const Indexed &line, Month &month, std::vector<Candidate> &found) const;
    static bool isIn(const Month &month, const Indexed &payment);

    const VendorHistory &m_vendor;
    const Candidates &m_candidates;
    /// Payments by the main number of a line's reference.
    std::unordered_map<quint32, std::vector<Indexed>> m_families;
    std::vector<Month> m_months;
    /// Each total with its month's place, in order.
    std::vector<std::pair<qint64, size_t>> m_totals;
};

} // namespace countersign::checks
