#include "core/checks/duplicates/PairFeatures.h"

#include "core/checks/duplicates/Candidates.h"
#include "core/checks/duplicates/parts/Amounts.h"
#include "core/checks/duplicates/parts/References.h"
#include "core/checks/duplicates/parts/Rhythm.h"
#include "core/matching/BloomFilter.h"
#include "core/matching/SimilarNames.h"

namespace countersign::checks {
namespace {

constexpr int mostDaysOfCloseDates = 3;
constexpr int mostDaysOfRedating = 45;
constexpr int windowsOfSoonAfter = 3;
/// The percentage of a run's rows that are further rows of an invoice.
constexpr size_t leastShareIfItemised = 5;

bool isOneFile(const Indexed &line, const Indexed &original)
{
    // A file of history holds many runs.
    return line.source() == original.source() && (line.batch() != 0 || line->date == original->date);
}

void comparePayees(Features &pair, const Indexed &line, const Indexed &original)
{
    using enum Feature;
    const PayeeKeys &one = line.vendor->payee;
    const PayeeKeys &other = original.vendor->payee;
    const bool haveNumbers = one.number != 0 && other.number != 0;
    const bool sameAccountOrNumber = (line->account != 0 && line->account == original->account) ||
                                     (haveNumbers && one.number == other.number && one.isPlaceholder == 0);
    pair.add(OtherVendorNumber, haveNumbers && one.number != other.number);
    if (one.name == other.name || line.vendor->id == original.vendor->id) {
        pair.add(OtherSpelling, one.spelling != other.spelling);
        if (one.isPlaceholder != 0)
            pair.add(haveOneNumber(pair) || sameAccountOrNumber ? PlaceholderName : BarePlaceholder);
    } else if (sameAccountOrNumber) {
        pair.add(SameAccountOrNumber);
    } else {
        const bool isSimilar = one.isPlaceholder == 0 && (one.wordBits & other.wordBits) != 0 &&
                               areSimilarNames(line.vendorName(), original.vendorName());
        pair.add(isSimilar ? SimilarName : OtherName);
        pair.add(AlikeUnderOtherName, !isSimilar && haveAlikeReferences(pair));
        pair.add(NothingButAmount, !isSimilar && haveUnlikeReferences(pair));
    }
}

void compareDates(Features &pair, const Indexed &line, const Indexed &original, int windowDays)
{
    using enum Feature;
    const bool haveInvoiceDates = line->invoiceDate != 0 && original->invoiceDate != 0;
    const int gap =
        haveInvoiceDates ? std::abs(line->invoiceDate - original->invoiceDate) : daysApart(line, original);
    pair.add(!haveInvoiceDates             ? NoInvoiceDates
             : gap == 0                    ? SameInvoiceDate
             : gap <= mostDaysOfCloseDates ? InvoiceDatesClose
             : gap <= mostDaysOfRedating   ? InvoiceDatesWeeksApart
                                           : InvoiceDatesFarApart);
    pair.add(PaidTogether, line->date == original->date);
    pair.add(KeyedApart, haveUnlikeReferences(pair) && areKeyedApart(pair));
    pair.add(AlikeAndKeyedApart,
             (haveAlikeReferences(pair) || pair.has(OneReferenceMissing)) && areKeyedApart(pair));
    pair.add(IssuedTogether, pair.has(NextInSeries) && pair.has(PaidTogether));
    pair.add(AlikeButRedated, haveAlikeReferences(pair) && pair.has(InvoiceDatesWeeksApart));
    pair.add(CountsOn,
             pair.has(CharacterMisread) && gap > mostDaysOfCloseDates &&
                 (line.day() > original.day() ? countsOn(original, line) : countsOn(line, original)));
    pair.add(PeriodApart, isPeriod(gap));
    pair.add(NumberingRestarted, pair.has(ShortReference) && gap >= aboutAYear);
    if (pair.hasAny({NoReferences, OneReferenceMissing}) && !haveOtherInvoiceDates(pair)) {
        const int days = daysApart(line, original);
        pair.add(days <= windowDays ? BareWithinWindow : BareSoonAfter,
                 days <= windowDays * windowsOfSoonAfter);
    }
}

void compareMemos(Features &pair, const Indexed &line, const Indexed &original, const RunLayout &run)
{
    using enum Feature;
    pair.add(OtherAccount,
             line->account != 0 && original->account != 0 && line->account != original->account);
    if (line->memo == 0 || original->memo == 0)
        return;
    pair.add(line->memo != original->memo        ? OtherMemo
             : run.headings.contains(line->memo) ? SameHeading
                                                 : SameMemo);
    pair.add(SameMemoNextPeriod, pair.has(SameMemo) && pair.has(PeriodApart) && !pair.has(SameReference));
    pair.add(OtherPeriodNamed, pair.has(OtherMemo) && line->memoNamesPeriod != 0);
}

/// A reminder changes both the reference and the amount, which together would pass for another invoice.
bool isAskedAgainWithFee(const Features &pair, const Indexed &line, const Indexed &original)
{
    using enum Feature;
    const bool sharesNumber =
        haveOneNumber(pair) || (line->mainNumber != 0 && line->mainNumber == original->mainNumber &&
                                pair.hasAny({RegroupedReference, ExtendedReference, SameMainNumber}));
    if (!haveOnePayee(pair) || pair.has(PaidTogether) || line->currency != original->currency ||
        original->amount <= 0 || line->amount < original->amount)
        return false;
    return line->memoNamesReminder != 0
               ? sharesNumber || mayRemindOf(line, original)
               : sharesNumber && !pair.has(SameMainNumber) && addsARoundFee(line, original);
}

void compareFiles(Features &pair, const Indexed &line, const Indexed &original, const RunLayout &run)
{
    using enum Feature;
    const bool sameRow = line.row() != 0 && line.row() == original.row();
    pair.add(RunHasInvoiceLines, run.hasInvoiceLines);
    pair.add(RunIsItemised, run.isItemised);
    pair.add(UnsureOriginal, *original.standing == Standing::MaybeShownAgain);
    if (pair.has(SameFile)) {
        const bool ofOneInvoice = pair.hasAny({SameReference, NoReferences}) && pair.has(PaidTogether);
        pair.add(RowsDiffer, !sameRow);
        pair.add(LinesOfOneInvoice, ofOneInvoice && !pair.has(SameAmount));
        pair.add(EqualLinesOfItemisedRun, ofOneInvoice && pair.has(SameAmount) && run.isItemised);
        return;
    }
    const IndexSource &one = line.block->source;
    const IndexSource &other = original.block->source;
    const bool mayBeAnotherDay = one.hasDatesApartFromRows && !one.isUndated && !other.isUndated &&
                                 one.content != other.content && !pair.has(PaidTogether);
    pair.add(SameRow, sameRow && !mayBeAnotherDay);
    // Files differ in their columns, so a value that only one of the two has is no difference.
    pair.add(EqualInEveryField, pair.has(PaidTogether) && pair.has(SameAmount) && haveOnePayee(pair) &&
                                    pair.hasAny({SameReference, NoReferences, OneReferenceMissing,
                                                 SameNumberQuoted, SameTransferId}) &&
                                    pair.hasAny({SameInvoiceDate, NoInvoiceDates}) &&
                                    !pair.hasAny({OtherMemo, OtherAccount}));
}

} // namespace

RunLayout RunLayout::of(std::span<const Indexed> lines, const Policy &policy)
{
    std::vector<std::pair<quint64, qint64>> rows;
    std::vector<std::pair<quint32, VendorId>> memos;
    for (const Indexed &line : lines) {
        if (line->reference != 0 || line->memo != 0)
            rows.emplace_back(
                keyOf(line.vendor->family, line->date, line->reference != 0 ? line->reference : line->memo),
                line->amount);
        if (line->memo != 0)
            memos.emplace_back(line->memo, line.vendor->family);
    }
    RunLayout run;
    std::ranges::sort(memos);
    memos.erase(std::unique(memos.begin(), memos.end()), memos.end());
    for (size_t first = 0, last = policy.habitCount - 1; last < memos.size(); ++first, ++last) {
        if (memos[first].first == memos[last].first)
            run.headings << memos[first].first;
    }
    // Equal rows show nothing, or a run that was pasted twice would excuse itself.
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::vector<quint64> invoices;
    std::ranges::transform(rows, std::back_inserter(invoices), &std::pair<quint64, qint64>::first);
    size_t furtherRows = 0;
    int withSeveralRows = 0;
    for (size_t i = 1; i < invoices.size(); ++i) {
        if (invoices[i] != invoices[i - 1])
            continue;
        ++furtherRows;
        withSeveralRows += i == 1 || invoices[i] != invoices[i - 2] ? 1 : 0;
    }
    run.hasInvoiceLines = withSeveralRows >= policy.habitCount;
    run.isItemised = run.hasInvoiceLines && furtherRows * 100 >= lines.size() * leastShareIfItemised;
    return run;
}

void compare(const Indexed &line, Candidate &candidate, const RunLayout &run, const Policy &policy)
{
    using enum Feature;
    Features &pair = candidate.features;
    const Indexed &original = candidate.original;
    // A sum speaks for itself, whatever the one payment that stands for it says.
    if (pair.hasAny({OneOfParts, SumOfParts, MonthTotal, SmallMonthTotal})) {
        addOddness(pair, line.amount());
        pair.add(SameFile, isOneFile(line, original));
        pair.add(BarePlaceholder, line.vendor->payee.isPlaceholder != 0);
        return;
    }
    candidate.sharedNumber = compareNumbers(pair, line, original);
    pair.add(relationOfAmounts(line, original));
    if (pair.hasAny({SameAmount, SameFigure}))
        addOddness(pair, line.amount());
    pair.add(SameFile, isOneFile(line, original));
    comparePayees(pair, line, original);
    compareDates(pair, line, original, policy.duplicateWindowDays);
    compareMemos(pair, line, original, run);
    pair.add(AskedAgainWithFee, isAskedAgainWithFee(pair, line, original));
    compareFiles(pair, line, original, run);
}

} // namespace countersign::checks
