#include "core/checks/AllChecks.h"
#include "core/checks/common/Refusals.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/matching/BloomFilter.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfRefusedDebt = 90;
constexpr int scoreOfRefusedAccount = 85;

/// Rejecting one of two lines in a run says nothing against the other, and nor does rejecting a later copy.
bool bearsOn(const Refusal &refusal, const PaymentRecord &line)
{
    const bool isOfItsRun =
        refusal.latestBatch == line.batch && (refusal.line.batch == line.batch || line.sameAs != 0);
    return !isOfItsRun && refusal.line.id < (line.sameAs != 0 ? line.sameAs : line.id);
}

bool isSameDebt(const Features &pair)
{
    using enum Feature;
    if (pair.has(SameRow) || pair.has(EqualInEveryField))
        return true;
    const bool isAnotherPeriod = haveOtherInvoiceDates(pair) || pair.has(OtherPeriodNamed);
    if (haveOneNumber(pair) && haveOnePayee(pair))
        return !pair.hasAny({StandingReference, NumberingRestarted}) ||
               (pair.has(SameAmount) && !isAnotherPeriod);
    // With nothing to tell two debts apart, no passing of time does.
    const bool isBare =
        pair.hasAny({NoReferences, OneReferenceMissing, SameNumberQuoted}) && pair.has(SameAmount);
    if (isBare && !pair.hasAny({OtherName, BarePlaceholder}) && !isAnotherPeriod &&
        (!pair.has(OtherMemo) || pair.has(VeryOddSum)))
        return true;
    return outcomeOf(pair) >= Repeat::Possible;
}

quint64 debtOf(const Indexed &payment)
{
    return keyOf(payment->amount, payment->reference != 0 ? payment->reference : payment->memo,
                 payment->account);
}

/// What a vendor's lines are compared with, made only once one of them is like a refusal.
class RefusedDebts
{
public:
    explicit RefusedDebts(std::span<const Line> lines)
        : m_context(lines.front().context),
          m_lines(indexedOf(lines)),
          m_finder(lines.front().vendor, m_lines, m_context.run, m_context.viewpoint, m_context.policy)
    {
        for (const Indexed &payment : lines.front().vendor.payments()) {
            if (payment.batch() != 0 && m_context.viewpoint.isKnown(payment))
                m_lastApproved[debtOf(payment)] =
                    std::max(m_lastApproved.value(debtOf(payment)), payment.id());
        }
    }

    bool comesBack(const Indexed &refused, const Indexed &line)
    {
        // An officer has since seen the refusal and approved the debt, whose repeats are now duplicates.
        if (m_lastApproved.value(debtOf(refused)) > m_context.refusals.refusalOf(refused).line.id &&
            debtOf(refused) == debtOf(line))
            return false;
        Candidate candidate{refused};
        m_finder.describe(line, candidate);
        return isSameDebt(candidate.features);
    }

private:
    static std::vector<Indexed> indexedOf(std::span<const Line> lines)
    {
        std::vector<Indexed> indexed;
        std::ranges::transform(lines, std::back_inserter(indexed), &Line::indexed);
        return indexed;
    }

    const Context &m_context;
    std::vector<Indexed> m_lines;
    DuplicateFinder m_finder;
    QHash<quint64, PaymentId> m_lastApproved;
};

Finding findingOfRefusal(const Message &sentence, const PaymentRecord &refused, int score)
{
    const Payment &payment = refused.payment;
    return {.kind = FindingKind::RejectedBefore,
            .message =
                sentence.arg(refused.officer, payment.amount, payment.vendor, payment.date, refused.reason),
            .score = score,
            .related = {refused.id},
            .lasting = true};
}

} // namespace

/// What an officer refused stays refused: the same debt, and an account that was only ever refused.
void rejectedBefore(std::span<const Line> lines, Findings &findings)
{
    const Refusals &refusals = lines.front().context.refusals;
    std::optional<RefusedDebts> debts;
    for (const Line &line : lines) {
        const auto bears = [&](const Indexed &refused) {
            return bearsOn(refusals.refusalOf(refused), findings.recordOf(line.indexed));
        };
        const auto comesBack = [&](const Indexed &refused) {
            const bool isComparable = refused->amount != 0 && line.indexed->amount != 0 && bears(refused);
            return isComparable && (debts ? *debts : debts.emplace(lines)).comesBack(refused, line.indexed);
        };
        const std::vector<Indexed> alike = refusals.like(line.indexed);
        const std::vector<Indexed> toAccount = refusals.toAccountOf(line.indexed);
        if (const auto debt = std::ranges::find_if(alike, comesBack); debt != alike.end()) {
            findings.add(line.indexed,
                         findingOfRefusal(Message::tr("%1 rejected this debt before, as %2 to %3 on %4: %5",
                                                      "debt_rejected_before"),
                                          refusals.refusalOf(*debt).line, scoreOfRefusedDebt));
        } else if (const auto account = std::ranges::find_if(toAccount, bears); account != toAccount.end()) {
            findings.add(line.indexed,
                         findingOfRefusal(Message::tr("This account has never been paid, and %1 rejected %2 "
                                                      "to %3 on %4 that was to go there: %5",
                                                      "account_rejected_before"),
                                          refusals.refusalOf(*account).line, scoreOfRefusedAccount));
        }
    }
}

} // namespace countersign::checks
