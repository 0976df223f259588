#include "core/checks/duplicates/DuplicateFinder.h"

namespace countersign::checks {

namespace {

constexpr int nearlyCertain = 88;

/// Two transfer ids leave it open whether two debts are meant, unless another file paid the same invoice.
void doubtIfAnotherTransfer(const Indexed &line, Match &match)
{
    if (match.score != Match::certain || (line->reference != 0 && line.batch() != match.original.batch()))
        return;
    const quint32 own = line.transferId();
    if (const quint32 other = match.original.transferId(); own != 0 && other != 0 && own != other)
        match = {match.original, nearlyCertain,
                 Message::tr("under another transfer id", "other_transfer_id")};
}

/// Where each memo names a number that the other lacks, the reference that they share may be the vendor's
/// own.
void doubtIfOtherNumbers(const Indexed &line, Match &match)
{
    const auto namesMore = [](const Indexed &one, const Indexed &other) {
        const std::span<const IndexNumber> others = other.numbers();
        return std::ranges::any_of(one.numbers(), [&](const IndexNumber &number) {
            return number.role != IndexNumber::TransferId &&
                   std::ranges::find(others, number.hash, &IndexNumber::hash) == others.end();
        });
    };
    if (match.score == Match::certain && namesMore(line, match.original) && namesMore(match.original, line))
        match = {match.original, nearlyCertain,
                 Message::tr("though the memos name other numbers", "other_numbers_quoted")};
}

} // namespace

DuplicateFinder::DuplicateFinder(const VendorHistory &vendor, std::span<const Indexed> lines,
                                 const Viewpoint &viewpoint, const Policy &policy)
    : m_vendor(vendor),
      m_lines(lines),
      m_viewpoint(viewpoint),
      m_policy(policy),
      m_candidates(vendor, lines, viewpoint)
{
}

std::optional<Finding> DuplicateFinder::check(const Indexed &line, const QString &memo)
{
    m_memo = memo;
    if (const size_t before = m_checked++; before > 0)
        m_candidates.admit(m_lines[before - 1]);
    const bool wasRefunded = m_viewpoint.scope == Scope::ByDate && isCredited(line);
    if (line->amount <= 0 || wasRefunded)
        return std::nullopt;
    if (line.vendor->isPlaceholder != 0)
        return findingFrom(line, repeatsUnderPlaceholder(line));

    Matches matches;
    if (line->reference != 0)
        findRepeatsOfReference(line, matches);
    else
        findRepeatsWithoutReference(line, matches);
    findRekeyed(line, matches);
    if (matches.empty())
        findInOtherCurrency(line, matches);
    if (matches.empty() && !memo.isEmpty())
        findReferenceInMemo(line, matches);
    if (matches.empty() && line->reference != 0)
        findParts(line, matches);
    if (matches.empty() && line->reference != 0)
        findMistypedAmounts(line, matches);
    if (matches.empty() && !m_vendor.numbers().empty())
        findSharedNumbers(line, matches);
    for (Match &match : matches) {
        doubtIfAnotherTransfer(line, match);
        doubtIfOtherNumbers(line, match);
    }
    return findingFrom(line, std::move(matches));
}

DuplicateFinder::Matches DuplicateFinder::repeatsUnderPlaceholder(const Indexed &line)
{
    constexpr int likely = 70;
    Matches matches;
    if (line->reference != 0)
        findRepeatsOfReference(line, matches);
    for (Match &match : matches)
        match = {match.original, std::min(match.score, likely),
                 Message::tr("with the same reference, under a name that many payees may share",
                             "placeholder_vendor")};
    return matches;
}

std::vector<Indexed> DuplicateFinder::originalsIn(const Group &group, const Indexed &line) const
{
    std::vector<Indexed> originals;
    std::ranges::copy_if(group.near(line), std::back_inserter(originals),
                         [&](const Indexed &payment) { return couldBeOriginal(payment, line); });
    return originals;
}

std::span<const Indexed> DuplicateFinder::linesAround() const
{
    constexpr size_t reach = 500;
    const size_t first = m_checked - std::min(m_checked, reach);
    return m_lines.subspan(first, std::min(m_lines.size() - first, 2 * reach));
}

bool DuplicateFinder::couldBeOriginal(const Indexed &payment, const Indexed &line) const
{
    return payment->currency == line->currency && m_viewpoint.comesBefore(payment, line) &&
           !isCredited(payment);
}

const Habits &DuplicateFinder::habits()
{
    if (!m_habits)
        m_habits = habitsOf(m_vendor, m_viewpoint, m_policy.duplicateWindowDays);
    return *m_habits;
}

} // namespace countersign::checks
