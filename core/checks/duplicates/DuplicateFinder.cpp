#include "core/checks/duplicates/DuplicateFinder.h"

#include "core/checks/duplicates/Score.h"

namespace countersign::checks {
namespace {

void keepIfAnything(std::vector<Match> &matches, const Indexed &line, Candidate candidate)
{
    const Features pair = candidate.features;
    Repeat outcome = outcomeOf(pair);
    // A credit that comes twice costs the payer nothing, so it needs a look only if the first has left.
    if (line->amount < 0)
        outcome = repeatsWhatHasLeft(pair) ? Repeat::Possible : Repeat::None;
    if (outcome != Repeat::None)
        matches.push_back({.candidate = std::move(candidate), .outcome = outcome, .score = scoreOf(pair)});
}

} // namespace

DuplicateFinder::DuplicateFinder(const VendorHistory &vendor, std::span<const Indexed> lines,
                                 const RunLayout &run, const Viewpoint &viewpoint, const Policy &policy)
    : m_run(run),
      m_policy(policy),
      m_candidates(vendor, lines, viewpoint),
      m_sums(vendor, lines, m_candidates),
      m_habits(vendor, m_candidates, viewpoint, policy)
{
}

std::vector<Candidate> DuplicateFinder::candidatesOf(const Indexed &line)
{
    if (const std::optional<Indexed> before = std::exchange(m_lastLine, line))
        m_candidates.admit(*before);
    std::vector<Candidate> candidates = line->amount != 0 ? m_candidates.of(line) : std::vector<Candidate>();
    if (line->amount > 0)
        m_sums.addThoseOf(line, candidates);
    return candidates;
}

void DuplicateFinder::describe(const Indexed &line, Candidate &candidate)
{
    compare(line, candidate, m_run, m_policy);
    m_habits.addTo(line, candidate);
}

std::vector<Match> DuplicateFinder::weigh(const Indexed &line, std::vector<Candidate> candidates)
{
    std::vector<Match> matches;
    for (Candidate &candidate : candidates) {
        compare(line, candidate, m_run, m_policy);
        if (!isWorthWeighing(candidate.features))
            continue;
        m_habits.addTo(line, candidate);
        keepIfAnything(matches, line, std::move(candidate));
    }
    return matches;
}

std::vector<Match> weighElsewhere(const Indexed &line, std::vector<Candidate> candidates,
                                  const RunLayout &run, const Policy &policy)
{
    std::vector<Match> matches;
    for (Candidate &candidate : candidates) {
        compare(line, candidate, run, policy);
        if (line->amount != 0 || candidate.features.has(Feature::SameRow))
            keepIfAnything(matches, line, std::move(candidate));
    }
    std::erase_if(matches, [](const Match &match) { return match.outcome == Repeat::Usual; });
    return matches;
}

} // namespace countersign::checks
