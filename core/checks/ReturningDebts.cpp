#include "core/checks/ReturningDebts.h"

#include "core/matching/BloomFilter.h"

namespace countersign::checks {
namespace {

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
    const bool mayBeOnePayee = !pair.has(OtherName) && (!pair.has(BarePlaceholder) || pair.has(SameMemo));
    if (isBare && mayBeOnePayee && !isAnotherPeriod && (!pair.has(OtherMemo) || pair.has(VeryOddSum)))
        return true;
    return outcomeOf(pair) >= Repeat::Possible;
}

quint64 debtOf(const Indexed &payment)
{
    return keyOf(payment->amount, payment->reference != 0 ? payment->reference : payment->memo,
                 payment->account);
}

} // namespace

const Refusal *ReturningDebts::behind(const Line &line, const PaymentRecord &record)
{
    for (const Indexed &stopped : m_stopped.like(line.indexed)) {
        const Refusal &refusal = m_stopped.refusalOf(stopped);
        if (stopped->amount != 0 && line.indexed->amount != 0 && bearsOn(refusal, record) &&
            comesBack(stopped, line.indexed))
            return &refusal;
    }
    return nullptr;
}

void ReturningDebts::prepare()
{
    const Line &first = m_lines.front();
    const Context &context = first.context;
    std::ranges::transform(m_lines, std::back_inserter(m_indexed), &Line::indexed);
    m_finder.emplace(first.vendor, m_indexed, context.run, context.viewpoint, context.policy);
    for (const Indexed &payment : first.vendor.payments()) {
        if (payment.batch() != 0 && context.viewpoint.isKnown(payment))
            m_lastApproved[debtOf(payment)] = std::max(m_lastApproved.value(debtOf(payment)), payment.id());
    }
}

bool ReturningDebts::comesBack(const Indexed &stopped, const Indexed &line)
{
    if (!m_finder)
        prepare();
    // An officer has since seen it and approved the debt, whose repeats are now duplicates.
    if (m_lastApproved.value(debtOf(stopped)) > m_stopped.refusalOf(stopped).line.id &&
        debtOf(stopped) == debtOf(line))
        return false;
    Candidate candidate{stopped};
    m_finder->describe(line, candidate);
    return isSameDebt(candidate.features);
}

} // namespace countersign::checks
