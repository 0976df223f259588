#pragma once

#include <QtGlobal>
#include <array>
#include <bit>
#include <initializer_list>

namespace countersign::checks {

/// All that can be said of a line and a payment that it may repeat.
enum class Feature : quint8 {
    // Whose payment it is.
    OtherSpelling,       ///< The names differ in accents or legal form.
    SameAccountOrNumber, ///< The names differ, but the bank account or the ERP's number is the same.
    SimilarName,
    OtherName,
    NothingButAmount,    ///< Another name, and references that are not alike.
    AlikeUnderOtherName, ///< Another name, and references that are alike.
    PlaceholderName,     ///< "Sundry supplier" and the like.
    BarePlaceholder,     ///< The same, and no number ties the two together.
    OtherVendorNumber,

    // How the references relate. A pair has one of these, up to SameNumberQuoted.
    SameReference,      ///< But for letter case.
    RekeyedReference,   ///< But for punctuation, padding or a label in front.
    LookAlikeReference, ///< But for characters such as O and 0.
    RegroupedReference, ///< "RE-2026/0142" and "0142-26".
    ExtendedReference,  ///< One has something more before or after it.
    TransposedReference,
    CharacterDropped, ///< Or doubled.
    CharacterMisread,
    SameMainNumber, ///< "K89-26001" and "INV26001".
    NeighbouringReference,
    ReferenceOfOneSeries, ///< Letters, digits and separators stand in the same places.
    UnrelatedReference,
    OneReferenceMissing,
    NoReferences,
    SameInvoiceNamed, ///< Among its items, in its memo, or in a statement's text.
    SharedItem,       ///< The amounts differ, because one settles further invoices.
    SameTransferId,
    SameNumberQuoted, ///< Both memos have it, so it may be a product's.

    // More about the numbers.
    NextInSeries,       ///< The references are less than ten apart.
    CloseInSeries,      ///< Less than a hundred.
    ShortReference,     ///< Of two that are alike.
    LongReference,      ///< Likewise.
    WordAsReference,    ///< It has no digit.
    DateAsReference,    ///< One of the two is its own invoice date, as when a bill shows no number.
    CountsOn,           ///< One digit has gone up a little, and the invoice dates are weeks apart or more.
    OtherNumbersQuoted, ///< Each memo names a number that the other lacks.
    OtherTransferId,

    // How the amounts relate. A pair has one of these.
    SameAmount,
    MistypedAmount,
    RoundedAmount, ///< Within two in a hundred.
    TaxOrDiscount,
    OddCents, ///< As when a sum is shared out.
    OtherAmount,
    ConvertedAmount, ///< Another currency, and roughly the same worth.
    SameFigure,      ///< Another currency, and the same figure.
    OneOfParts,      ///< The line and others add up to the original.
    SumOfParts,      ///< The original and others add up to the line.
    MonthTotal,      ///< Of three or more invoices that are not all equal.
    SmallMonthTotal, ///< Of two, or of equal ones.

    // Whether equal amounts could be chance, by their digits less trailing zeros.
    RoundSum,   ///< One or two.
    OddSum,     ///< Four.
    VeryOddSum, ///< Five or more.
    HasCents,
    AlikeAtUsualPrice, ///< A usual price explains equal amounts, but not references that are alike.

    // When.
    SameInvoiceDate, ///< A pair has one of these five.
    InvoiceDatesClose,
    InvoiceDatesWeeksApart,
    InvoiceDatesFarApart,
    NoInvoiceDates,     ///< One or both have none.
    PaidTogether,       ///< On one day.
    KeyedApart,         ///< Unlike references, nearly one invoice date, and yet in different runs.
    AlikeAndKeyedApart, ///< The same with alike references.
    IssuedTogether,     ///< Next in a series, and paid on one day.
    AlikeButRedated,    ///< Alike references, and invoice dates weeks apart.
    PeriodApart,        ///< About one or two months, a quarter, half a year or a year.
    NumberingRestarted, ///< A short reference, and about a year or more apart.
    BareWithinWindow,   ///< With no references to compare, within the policy's duplicate window.
    BareSoonAfter,      ///< Likewise, within three windows.

    // Memo and account.
    SameMemo,
    SameHeading,        ///< The memo is the same, but several vendors have it.
    SameMemoNextPeriod, ///< As a rent has.
    OtherMemo,
    OtherPeriodNamed,  ///< The memos differ, and the line's names a part or a period.
    AskedAgainWithFee, ///< Two of these: one invoice's number, a memo that reminds, a small round fee.
    OtherAccount,

    // Their files.
    SameFile,
    RowsDiffer,         ///< Of one file, in any column, read or not.
    SameRow,            ///< Another file has the very same row, which may have been read with other options.
    EqualInEveryField,  ///< Of two files, the date included.
    CorrectedRun,       ///< Most of the line's batch repeats the original's, and these two are left over.
    LinesOfOneInvoice,  ///< One file, day and reference, but other amounts.
    RunHasInvoiceLines, ///< Several invoices of the run have more than one row.
    RunIsItemised,      ///< Many have.
    EqualLinesOfItemisedRun,
    UnsureOriginal, ///< It may only show another payment again.

    // What is usual. None of these raises a score.
    ReferenceOfManyVendors, ///< Such as a grant's number.
    AmountOfSeveralVendors, ///< Around that day.
    AmountOfManyVendors,
    AmountSeenBefore, ///< Once or twice, besides the pair.
    AmountSeenOften,
    StandardRate,    ///< Ten times or more.
    SomeFixedPrices, ///< Amounts of this vendor often come again.
    MostlyFixedPrices,
    SomeTwinInvoices, ///< Equal amounts of one day under different references.
    ManyTwinInvoices,
    BusyVendor,
    UsualShapes, ///< The references are of two series, and the vendor uses both.
    NearNumbers, ///< Another of its references is as close.
    DenseNumbers,
    UsualAffix,        ///< Such as "/01" for a refill.
    InBlock,           ///< The run has its neighbours in number at the same price.
    StandingReference, ///< A customer's or a contract's number.
    KnownAmount,       ///< The amounts differ, and the line's has been paid before, so it is no slip.
    ItemisedInvoice,   ///< Further amounts have this reference.
    PaidInPartsBefore,
    PaidInPartsOften,
    EqualLinesBefore,
    EqualLinesOften,
    RepeatedBefore, ///< The vendor has had one reference and amount on different days.
    OftenWithoutReference,
    EqualChargesBefore, ///< Without references, and within the window.
    EqualChargesOften,
    NextInstalment, ///< Of a known rhythm.
};

/// A set of them.
class Features
{
public:
    constexpr Features() = default;
    constexpr Features(std::initializer_list<Feature> features)
    {
        for (const Feature feature : features)
            add(feature);
    }

    constexpr void add(Feature feature, bool applies = true)
    {
        m_bits[size_t(feature) / wordSize] |= quint64(applies) << (size_t(feature) % wordSize);
    }
    constexpr bool has(Feature feature) const { return hasAny({feature}); }
    constexpr bool hasAny(const Features &others) const
    {
        return ((m_bits[0] & others.m_bits[0]) | (m_bits[1] & others.m_bits[1])) != 0;
    }

    template <typename Visitor>
    void forEach(Visitor visit) const
    {
        for (size_t word = 0; word < m_bits.size(); ++word) {
            for (quint64 bits = m_bits[word]; bits != 0; bits &= bits - 1)
                visit(Feature(word * wordSize + std::countr_zero(bits)));
        }
    }

    static constexpr size_t capacity = 128;

private:
    static constexpr size_t wordSize = 64;

    std::array<quint64, capacity / wordSize> m_bits{};
};

/// The two are to one payee, as far as names, accounts and numbers tell.
constexpr bool haveOnePayee(const Features &pair)
{
    return !pair.hasAny({Feature::SimilarName, Feature::OtherName});
}

/// One number stands for what both settle.
constexpr bool haveOneNumber(const Features &pair)
{
    return pair.hasAny(
        {Feature::SameReference, Feature::RekeyedReference, Feature::SameInvoiceNamed, Feature::SharedItem});
}

/// One reference could be a slip of the other.
constexpr bool haveAlikeReferences(const Features &pair)
{
    using enum Feature;
    return pair.hasAny({LookAlikeReference, RegroupedReference, ExtendedReference, TransposedReference,
                        CharacterDropped, CharacterMisread});
}

constexpr bool haveUnlikeReferences(const Features &pair)
{
    return pair.hasAny({Feature::UnrelatedReference, Feature::ReferenceOfOneSeries});
}

/// Invoices that are issued together are paid together, whereas a second copy comes by another way.
constexpr bool areKeyedApart(const Features &pair)
{
    using enum Feature;
    return pair.has(SameAmount) && pair.hasAny({SameInvoiceDate, InvoiceDatesClose}) &&
           !(pair.has(PaidTogether) && pair.has(SameFile));
}

constexpr bool haveOtherInvoiceDates(const Features &pair)
{
    return pair.hasAny({Feature::InvoiceDatesWeeksApart, Feature::InvoiceDatesFarApart});
}

} // namespace countersign::checks
