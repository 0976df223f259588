#pragma once

#include "core/checks/common/Refusals.h"
#include "core/checks/duplicates/DuplicateFinder.h"

namespace countersign::checks {

/// Tells which of one vendor's lines are a debt that was stopped before.
class ReturningDebts
{
public:
    /// Both outlive it.
    ReturningDebts(std::span<const Line> lines, const Refusals &stopped) : m_lines(lines), m_stopped(stopped)
    {
    }

    /// The latest of them that this line brings back, or null.
    const Refusal *behind(const Line &line, const PaymentRecord &record);

private:
    /// Few vendors have a line that is like a stopped one, so this waits for the first.
    void prepare();
    bool comesBack(const Indexed &stopped, const Indexed &line);

    std::span<const Line> m_lines;
    const Refusals &m_stopped;
    std::vector<Indexed> m_indexed;
    std::optional<DuplicateFinder> m_finder;
    QHash<quint64, PaymentId> m_lastApproved;
};

} // namespace countersign::checks
