#include "core/checks/duplicates/HabitFeatures.h"

#include "core/checks/duplicates/parts/References.h"

namespace countersign::checks {
namespace {

/// Bounds the work for a reference or an amount that thousands of payments have.
constexpr size_t mostKnownLookedAt = 100;
constexpr qsizetype timesOfStandardRate = 10;
constexpr size_t paymentsOfBusyVendor = 100;
// In percent of the vendor's recent payments.
constexpr int shareOfSomeFixedPrices = 10;
constexpr int shareOfMostlyFixedPrices = 35;
constexpr int shareOfManyTwins = 5;
constexpr int shareOfFrequentCharges = 10;

std::span<const Indexed> latestKnownOf(const Group &group)
{
    return std::span(group.known).last(std::min(group.known.size(), mostKnownLookedAt));
}

} // namespace

HabitFeatures::HabitFeatures(const VendorHistory &vendor, const Candidates &candidates,
                             const Viewpoint &viewpoint, const Policy &policy)
    : m_vendor(vendor),
      m_candidates(candidates),
      m_viewpoint(viewpoint),
      m_policy(policy)
{
}

void HabitFeatures::addTo(const Indexed &line, Candidate &candidate)
{
    using enum Feature;
    if (m_ofLine.line != line.entry)
        m_ofLine = {line.entry};
    Features &pair = candidate.features;
    if (pair.hasAny({OneOfParts, SumOfParts}))
        return;
    if (pair.hasAny({MonthTotal, SmallMonthTotal}))
        return addHowUsualAmountIs(line, candidate);
    if (!pair.hasAny({SameAmount, SameFigure}))
        addForOtherAmount(line, pair);
    if (candidate.sharedNumber != 0)
        addForOneNumber(line, candidate);
    else if (pair.has(NoReferences))
        addForNoNumbers(line, pair);
    else
        addForOtherNumbers(line, candidate);
    // A charge that has a rhythm is usual only on that rhythm.
    const bool isOffRhythm =
        pair.has(BareWithinWindow) && !pair.has(EqualChargesOften) && isChargeDue(line) == false;
    if (pair.has(SameAmount) &&
        (candidate.sharedNumber == 0 || pair.hasAny({StandingReference, SameNumberQuoted})) && !isOffRhythm)
        addHowUsualAmountIs(line, candidate);
}

void HabitFeatures::addForOneNumber(const Indexed &line, Candidate &candidate)
{
    using enum Feature;
    Features &pair = candidate.features;
    const Group &group = m_candidates.withNumber(candidate.sharedNumber);
    QSet<qint32> days;
    for (const Indexed &payment : latestKnownOf(group)) {
        if (payment.entry != line.entry)
            days << payment.day();
    }
    const bool isStanding = isHabit(days.size());
    pair.add(StandingReference, isStanding);
    const auto isFurtherAmount = [&](const Indexed &other) {
        return other->amount != line->amount && other->amount != candidate.original->amount;
    };
    pair.add(ItemisedInvoice,
             !isStanding && std::ranges::any_of(m_candidates.originalsIn(group, line), isFurtherAmount));
    if (!pair.has(SameAmount))
        return;
    pair.add(RepeatedBefore, habits().repeats > 0 && !pair.has(PaidTogether));
    pair.add(EqualLinesBefore, pair.has(PaidTogether) && habits().equalLines > 0);
    pair.add(EqualLinesOften, pair.has(PaidTogether) && isHabit(habits().equalLines));
    // Bills under a customer's number have a rhythm, though their amounts differ.
    const std::optional<bool> isDue = isChargeDue(line);
    pair.add(NextInstalment,
             isDue ? *isDue : isStanding && !pair.has(SameInvoiceDate) && isDueIn(group, line) == true);
}

void HabitFeatures::addForOtherNumbers(const Indexed &line, Candidate &candidate)
{
    using enum Feature;
    Features &pair = candidate.features;
    const Indexed &original = candidate.original;
    if (pair.has(OneReferenceMissing))
        return pair.add(OftenWithoutReference, isHabit(habits().withoutReference));
    if (pair.hasAny({SameInvoiceDate, InvoiceDatesClose, PaidTogether}) && pair.has(SameAmount)) {
        pair.add(SomeTwinInvoices, habits().twinInvoices > 0);
        pair.add(ManyTwinInvoices, isCommon(habits().twinInvoices, shareOfManyTwins));
    }
    pair.add(BusyVendor, habits().sample.size() >= paymentsOfBusyVendor);
    pair.add(UsualShapes, !pair.has(AlikeAndKeyedApart) && shapeOf(line) != shapeOf(original) &&
                              isUsualShape(line) && isUsualShape(original));
    // Clerks who force an invoice past the ERP have their usual suffix too.
    pair.add(UsualAffix, pair.has(ExtendedReference) && !areKeyedApart(pair) && isUsualAffix(line, original));
    if (pair.hasAny({TransposedReference, CharacterDropped, CharacterMisread, NeighbouringReference,
                     LookAlikeReference}))
        addHowDenseNumbersAre(line, candidate);
}

void HabitFeatures::addForNoNumbers(const Indexed &line, Features &pair)
{
    pair.add(Feature::EqualChargesBefore, habits().equalCharges > 0);
    pair.add(Feature::EqualChargesOften, isCommon(habits().equalCharges, shareOfFrequentCharges));
    pair.add(Feature::NextInstalment, isChargeDue(line) == true);
}

void HabitFeatures::addForOtherAmount(const Indexed &line, Features &pair)
{
    pair.add(Feature::KnownAmount,
             std::ssize(m_candidates.withAmountOf(line).known) > (m_viewpoint.isKnown(line) ? 1 : 0));
    pair.add(Feature::PaidInPartsBefore, habits().partPayments > 0);
    pair.add(Feature::PaidInPartsOften, isHabit(habits().partPayments));
}

void HabitFeatures::addHowUsualAmountIs(const Indexed &line, Candidate &candidate)
{
    using enum Feature;
    Features &pair = candidate.features;
    const bool countsOriginal = pair.has(SameAmount) && m_viewpoint.isKnown(candidate.original);
    const qsizetype times = std::ssize(m_candidates.withAmountOf(line).known) - (countsOriginal ? 1 : 0) -
                            (m_viewpoint.isKnown(line) ? 1 : 0);
    pair.add(times >= timesOfStandardRate ? StandardRate
             : isHabit(times)             ? AmountSeenOften
                                          : AmountSeenBefore,
             times > 0);
    pair.add(AlikeAtUsualPrice, times > 0 && (haveAlikeReferences(pair) || pair.has(OneReferenceMissing)));
    pair.add(SomeFixedPrices, isCommon(habits().repeatedAmounts, shareOfSomeFixedPrices));
    pair.add(MostlyFixedPrices, isCommon(habits().repeatedAmounts, shareOfMostlyFixedPrices));
}

/// Where numbers lie densely, a near miss is chance.
void HabitFeatures::addHowDenseNumbersAre(const Indexed &line, Candidate &candidate)
{
    if (!m_ofLine.nearNumbers) {
        std::vector<quint32> &near = m_ofLine.nearNumbers.emplace();
        for (const Indexed &other : habits().sample) {
            if (other->reference != line->reference && other->reference != 0 && areOneSlipApart(line, other))
                near.push_back(other->reference);
        }
        int neighbours = 0;
        for (const Indexed &other : m_candidates.originalsIn(m_candidates.withAmountOf(line), line))
            neighbours +=
                other->date == line->date && other->reference != line->reference && areNeighbours(line, other)
                    ? 1
                    : 0;
        m_ofLine.isInBlock = neighbours > 1;
    }
    const qsizetype others = std::ssize(*m_ofLine.nearNumbers) -
                             std::ranges::count(*m_ofLine.nearNumbers, candidate.original->reference);
    candidate.features.add(isHabit(others) ? Feature::DenseNumbers : Feature::NearNumbers, others > 0);
    candidate.features.add(Feature::InBlock, m_ofLine.isInBlock);
}

bool HabitFeatures::isDueAfterExpecting(const Indexed &line, QDate day) const
{
    const Group &group =
        line->reference != 0 ? m_candidates.withChargeOf(line) : m_candidates.withAmountOf(line);
    const std::vector<Indexed> series = m_candidates.originalsIn(group, line);
    return series.empty() || isNextInstalment(line, series, rhythmExpectedOn(day, series));
}

std::optional<bool> HabitFeatures::isDueIn(const Group &group, const Indexed &line) const
{
    const std::optional<Rhythm> rhythm = rhythmOf(knownDaysOf(group, line), m_policy.habitCount);
    return rhythm ? std::optional(isNextInstalment(line, m_candidates.originalsIn(group, line), *rhythm))
                  : std::nullopt;
}

std::optional<bool> HabitFeatures::isChargeDue(const Indexed &line)
{
    if (!m_ofLine.isDue)
        m_ofLine.isDue = isDueIn(
            line->reference != 0 ? m_candidates.withChargeOf(line) : m_candidates.withAmountOf(line), line);
    return *m_ofLine.isDue;
}

std::vector<qint32> HabitFeatures::knownDaysOf(const Group &group, const Indexed &line) const
{
    std::vector<qint32> days;
    for (const Indexed &payment : latestKnownOf(group)) {
        if (payment.entry != line.entry || m_viewpoint.scope == Scope::ByDate)
            days.push_back(payment->date);
    }
    return days;
}

bool HabitFeatures::isUsualAffix(const Indexed &line, const Indexed &original)
{
    const auto [shorter, longer] =
        std::ranges::minmax({line.reference(), original.reference()}, {}, &QByteArrayView::size);
    if (!longer.startsWith(shorter))
        return false;
    const QByteArrayView affix = longer.sliced(shorter.size());
    return isHabit(std::ranges::count_if(habits().sample, [&](const Indexed &other) {
        return other.reference().size() == longer.size() && other.reference().endsWith(affix);
    }));
}

bool HabitFeatures::isUsualShape(const Indexed &payment)
{
    if (!m_shapes) {
        std::ranges::transform(habits().sample, std::back_inserter(m_shapes.emplace()), shapeOf);
        std::ranges::sort(*m_shapes);
    }
    return std::ranges::equal_range(*m_shapes, shapeOf(payment)).size() >
           (m_viewpoint.isKnown(payment) ? 1U : 0U);
}

const Habits &HabitFeatures::habits()
{
    if (!m_habits)
        m_habits = Habits::of(m_vendor, m_viewpoint, m_policy.duplicateWindowDays);
    return *m_habits;
}

} // namespace countersign::checks
