#pragma once

#include "core/checks/duplicates/Candidates.h"
#include "core/checks/duplicates/Habits.h"
#include "core/checks/duplicates/Likeness.h"
#include "core/checks/duplicates/Match.h"
#include "core/payments/Policy.h"

#include <map>

namespace countersign::checks {

/// Finds duplicates among the payments of one vendor. Each kind of match has its own file.
class DuplicateFinder
{
public:
    /// `lines` are in the order in which they will be checked, and outlive the finder.
    DuplicateFinder(const VendorHistory &vendor, std::span<const Indexed> lines, const Viewpoint &viewpoint,
                    const Policy &policy);

    /// Call it for each line in turn. If the caller rejects the line, it makes it void before the next call.
    /// The index has no text of memos, so the line's is given here where it is at hand.
    std::optional<Finding> check(const Indexed &line, const QString &memo = {});
    bool isCredited(const Indexed &payment) const { return m_candidates.isCredited(payment); }

private:
    using Matches = std::vector<Match>;

    // Repeats.cpp: nothing differs but the date.
    /// "Sundry supplier" may be anyone, so only a reference counts, and nothing is certain.
    Matches repeatsUnderPlaceholder(const Indexed &line);
    void findRepeatsOfReference(const Indexed &line, Matches &matches);
    void findRepeatsWithoutReference(const Indexed &line, Matches &matches);
    std::optional<Match> weighRepeat(const Indexed &line, const Indexed &original, int repeats);
    std::optional<Match> weighRepeatWithoutReference(const Indexed &line, const Indexed &original,
                                                     int timesSeen);
    /// Whether the line's reference names an account or a contract, not an invoice.
    bool isStandingReference(const Indexed &line) const;

    // Rekeyed.cpp: the same amount under another reference.
    void findRekeyed(const Indexed &line, Matches &matches);
    int explainedByHabit(const Indexed &line, const Indexed &original, References references);
    bool isUsualAffix(const Indexed &line, const Indexed &original);
    int lookAlikesOf(const Indexed &line, const Indexed &original);
    void findReferenceInMemo(const Indexed &line, Matches &matches);

    // OtherAmount.cpp: the same reference with another amount, whole or in parts.
    void findMistypedAmounts(const Indexed &line, Matches &matches);
    void findParts(const Indexed &line, Matches &matches);

    // SharedNumbers.cpp: an invoice among a transfer's items or in its memo, or the same transfer id.
    void findSharedNumbers(const Indexed &line, Matches &matches);
    using Numbers = std::unordered_map<quint32, std::vector<VendorHistory::Numbered>>;
    /// The payments under each number that one of the lines has, by id.
    const Numbers &numbers();

    // OtherCurrency.cpp: the same figure, where one of the two currencies was only assumed.
    void findInOtherCurrency(const Indexed &line, Matches &matches);
    /// By figure, and then by currency. Empty for a vendor that has only one currency.
    using Figures = std::unordered_map<qint64, std::map<Currency, Group>>;
    const Figures &figures();

    /// Those of the group near the line that are live, come before it, and are in its currency.
    std::vector<Indexed> originalsIn(const Group &group, const Indexed &line) const;
    /// A bounded stretch of the lines to check, with the one that is being checked in its middle.
    std::span<const Indexed> linesAround() const;
    bool couldBeOriginal(const Indexed &payment, const Indexed &line) const;
    bool isHabit(int occurrences) const { return occurrences >= m_policy.habitCount; }
    const Habits &habits();

    /// Payments that may be parts of one invoice, by the hash of their reference's stem.
    using Stems = std::unordered_map<quint32, std::vector<Indexed>>;
    const Stems &stems();

    const VendorHistory &m_vendor;
    std::span<const Indexed> m_lines;
    const Viewpoint &m_viewpoint;
    const Policy &m_policy;
    Candidates m_candidates;
    size_t m_checked = 0;
    QString m_memo;
    // Worked out when a line first needs them.
    std::optional<Habits> m_habits;
    std::optional<Stems> m_stems;
    std::optional<Figures> m_figures;
    std::optional<Numbers> m_numbers;
};

} // namespace countersign::checks
