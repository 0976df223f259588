#include "core/checks/duplicates/Outcome.h"

#include "core/checks/duplicates/Score.h"

namespace countersign::checks {
namespace {

bool looksLikeTheSameCharge(const Features &pair)
{
    using enum Feature;
    const bool sameDebt = pair.has(SameReference) ||
                          (pair.has(NoReferences) && pair.has(BareWithinWindow) && !pair.has(OtherMemo));
    return sameDebt && pair.has(SameAmount) && haveOnePayee(pair) && !pair.has(BarePlaceholder);
}

/// A wrong rejection leaves a supplier unpaid with nobody having looked, so any innocent reading rules it
/// out.
bool isCertain(const Features &pair)
{
    using enum Feature;
    constexpr Features doubts{OtherSpelling,      SameAccountOrNumber, PlaceholderName,   OtherVendorNumber,
                              WordAsReference,    OtherNumbersQuoted,  InvoiceDatesClose, PeriodApart,
                              NumberingRestarted, OtherPeriodNamed,    RowsDiffer,        UnsureOriginal,
                              StandingReference,  ItemisedInvoice,     EqualLinesBefore,  NextInstalment,
                              OtherAccount};
    if (!looksLikeTheSameCharge(pair) || pair.hasAny(doubts) || haveOtherInvoiceDates(pair))
        return false;
    if (pair.has(SameFile) && pair.hasAny({RunHasInvoiceLines, OtherTransferId}))
        return false;
    if (pair.has(NoReferences))
        return pair.has(SameMemo) &&
               !pair.hasAny({OtherTransferId, AmountSeenBefore, AmountSeenOften, StandardRate,
                             SomeFixedPrices, EqualChargesBefore, RunIsItemised});
    if (pair.has(OtherMemo) && (pair.has(PaidTogether) || !pair.has(HasCents)))
        return false;
    return pair.has(SameInvoiceDate) || !pair.hasAny({RepeatedBefore, RunIsItemised});
}

} // namespace

Repeat outcomeOf(const Features &pair)
{
    if (isCertain(pair))
        return Repeat::Certain;
    if (repeatsWhatHasLeft(pair) || repeatsForNoReason(pair) || scoreOf(pair) >= holdingScore)
        return Repeat::Possible;
    return looksLikeTheSameCharge(pair) ? Repeat::Usual : Repeat::None;
}

bool repeatsWhatHasLeft(const Features &pair)
{
    using enum Feature;
    if (pair.has(SameFile))
        return false;
    if (pair.has(EqualInEveryField) || (pair.has(MonthTotal) && !pair.has(BarePlaceholder)))
        return true;
    if (pair.has(NextInstalment))
        return false;
    // A customer's number, or one that has come round again, stands for another invoice if that has another
    // date.
    const bool isAnotherInvoice = pair.hasAny({StandingReference, NumberingRestarted}) &&
                                  !pair.hasAny({SameInvoiceDate, NoInvoiceDates});
    const bool isSameInvoice = haveOnePayee(pair) && haveOneNumber(pair) && !isAnotherInvoice;
    return pair.has(SameRow) || (isSameInvoice && (pair.has(SameAmount) ||
                                                   (pair.has(SharedItem) && !pair.has(StandingReference))));
}

bool repeatsForNoReason(const Features &pair)
{
    using enum Feature;
    return pair.has(SameReference) && looksLikeTheSameCharge(pair) &&
           !pair.hasAny({EqualLinesBefore, EqualLinesOfItemisedRun, StandingReference, NextInstalment,
                         NumberingRestarted});
}

bool isWorthWeighing(const Features &pairWithoutHabits)
{
    return outcomeOf(pairWithoutHabits) != Repeat::None;
}

} // namespace countersign::checks
