#pragma once

#include "core/checks/duplicates/CandidatesElsewhere.h"
#include "core/checks/duplicates/Explanation.h"
#include "core/checks/duplicates/HabitFeatures.h"
#include "core/checks/duplicates/PairFeatures.h"
#include "core/checks/duplicates/SumCandidates.h"

namespace countersign::checks {

/// Takes one vendor's lines through the five stages: candidates, features, score, outcome and explanation.
class DuplicateFinder
{
public:
    /// `lines` are in the order in which they will be checked. All outlive the finder.
    DuplicateFinder(const VendorHistory &vendor, std::span<const Indexed> lines, const RunLayout &run,
                    const Viewpoint &viewpoint, const Policy &policy);
    Q_DISABLE_COPY_MOVE(DuplicateFinder)
    ~DuplicateFinder() = default;

    /// Stage 1. Call it for each line in turn, and make a line that is rejected void before the next call.
    std::vector<Candidate> candidatesOf(const Indexed &line);
    /// Stage 2, in full.
    void describe(const Indexed &line, Candidate &candidate);
    /// Stages 2 to 4. Those that come to nothing are left out.
    std::vector<Match> weigh(const Indexed &line, std::vector<Candidate> candidates);

    const HabitFeatures &habits() const { return m_habits; }
    bool isCancelled(const Indexed &payment) const { return m_candidates.isCancelled(payment); }

private:
    const RunLayout &m_run;
    const Policy &m_policy;
    Candidates m_candidates;
    SumCandidates m_sums;
    HabitFeatures m_habits;
    std::optional<Indexed> m_lastLine;
};

/// Stages 2 to 4 for candidates from elsewhere, on which no vendor's habits bear.
std::vector<Match> weighElsewhere(const Indexed &line, std::vector<Candidate> candidates,
                                  const RunLayout &run, const Policy &policy);

} // namespace countersign::checks
