#pragma once

#include "core/checks/duplicates/Candidates.h"
#include "core/checks/duplicates/parts/Habits.h"
#include "core/checks/duplicates/parts/Rhythm.h"

namespace countersign::checks {

/// Stage 2, for a pair of one vendor: adds what is usual for that vendor. It works out each fact when a pair
/// first needs it.
class HabitFeatures
{
public:
    /// All outlive it.
    HabitFeatures(const VendorHistory &vendor, const Candidates &candidates, const Viewpoint &viewpoint,
                  const Policy &policy);

    /// After compare().
    void addTo(const Indexed &line, Candidate &candidate);

    /// Whether the line is the one that is due, where an officer has expected its like on that day.
    bool isDueAfterExpecting(const Indexed &line, QDate day) const;

private:
    /// What all of one line's pairs share.
    struct OfLine {
        const IndexEntry *line = nullptr;
        /// From isChargeDue(), once that was asked.
        std::optional<std::optional<bool>> isDue;
        std::optional<std::vector<quint32>> nearNumbers;
        bool isInBlock = false;
    };

    void addForOneNumber(const Indexed &line, Candidate &candidate);
    void addForOtherNumbers(const Indexed &line, Candidate &candidate);
    void addForNoNumbers(const Indexed &line, Features &pair);
    void addForOtherAmount(const Indexed &line, Features &pair);
    void addHowUsualAmountIs(const Indexed &line, Candidate &candidate);
    void addHowDenseNumbersAre(const Indexed &line, Candidate &candidate);

    /// Empty unless the group's known payments have a rhythm.
    std::optional<bool> isDueIn(const Group &group, const Indexed &line) const;
    std::optional<bool> isChargeDue(const Indexed &line);
    std::vector<qint32> knownDaysOf(const Group &group, const Indexed &line) const;
    bool isUsualAffix(const Indexed &line, const Indexed &original);
    bool isUsualShape(const Indexed &payment);
    bool isHabit(qsizetype occurrences) const { return occurrences >= m_policy.habitCount; }
    bool isCommon(int occurrences, int percent)
    {
        return isHabit(occurrences) && occurrences * 100 >= int(habits().sample.size()) * percent;
    }
    const Habits &habits();

    const VendorHistory &m_vendor;
    const Candidates &m_candidates;
    const Viewpoint &m_viewpoint;
    const Policy &m_policy;
    std::optional<Habits> m_habits;
    /// Of the sample, in order.
    std::optional<std::vector<quint64>> m_shapes;
    OfLine m_ofLine;
};

} // namespace countersign::checks
