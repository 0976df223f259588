#pragma once

#include "core/checks/duplicates/parts/Feature.h"

namespace countersign::checks {

struct Weight {
    /// scripts/fit-weights rewrites the points of all but those that are judged. A habit's are never above
    /// zero.
    enum Origin { Judged, Fitted, Habit };

    Feature feature;
    /// Ten points multiply the odds that two payments are one debt by about 2.7.
    int points;
    Origin origin;
};

/// What every pair starts with. From zero on, it holds its line.
constexpr int startingPoints = -16;

/// In the order of the enumeration.
inline constexpr auto weights = [] {
    using enum Feature;
    using enum Weight::Origin;
    // clang-format off
    return std::to_array<Weight>({
        {OtherSpelling, 0, Judged},
        {SameAccountOrNumber, 0, Judged},
        {SimilarName, 14, Fitted},
        {OtherName, -36, Fitted},
        {NothingButAmount, -100, Judged},
        {AlikeUnderOtherName, 22, Fitted},
        {PlaceholderName, -10, Judged},
        {BarePlaceholder, -200, Judged},
        {OtherVendorNumber, -10, Judged},

        {SameReference, 60, Fitted},
        {RekeyedReference, 36, Fitted},
        {LookAlikeReference, 45, Fitted},
        {RegroupedReference, 39, Fitted},
        {ExtendedReference, 27, Fitted},
        {TransposedReference, 49, Fitted},
        {CharacterDropped, 32, Fitted},
        {CharacterMisread, 7, Fitted},
        {SameMainNumber, -26, Fitted},
        {NeighbouringReference, -23, Fitted},
        {ReferenceOfOneSeries, -37, Fitted},
        {UnrelatedReference, -8, Fitted},
        {OneReferenceMissing, 24, Fitted},
        {NoReferences, 1, Fitted},
        {SameInvoiceNamed, 90, Judged},
        {SharedItem, 120, Judged},
        {SameTransferId, 70, Judged},
        {SameNumberQuoted, 40, Judged},

        {NextInSeries, -20, Fitted},
        {CloseInSeries, -10, Fitted},
        {ShortReference, 0, Fitted},
        {LongReference, 1, Fitted},
        {WordAsReference, 0, Judged},
        {DateAsReference, 42, Fitted},
        {CountsOn, -22, Fitted},
        {OtherNumbersQuoted, -10, Judged},
        {OtherTransferId, 0, Judged},

        {SameAmount, 0, Judged},
        {MistypedAmount, -2, Fitted},
        {RoundedAmount, -23, Fitted},
        {TaxOrDiscount, -27, Fitted},
        {OddCents, -36, Fitted},
        {OtherAmount, -76, Fitted},
        {ConvertedAmount, -10, Judged},
        {SameFigure, 0, Judged},
        {OneOfParts, 40, Judged},
        {SumOfParts, 40, Judged},
        {MonthTotal, 40, Judged},
        {SmallMonthTotal, 3, Fitted},

        {RoundSum, -6, Fitted},
        {OddSum, 9, Fitted},
        {VeryOddSum, 17, Fitted},
        {HasCents, -3, Fitted},
        {AlikeAtUsualPrice, 7, Fitted},

        {SameInvoiceDate, 23, Fitted},
        {InvoiceDatesClose, 18, Fitted},
        {InvoiceDatesWeeksApart, -12, Fitted},
        {InvoiceDatesFarApart, -35, Fitted},
        {NoInvoiceDates, 12, Fitted},
        {PaidTogether, -18, Fitted},
        {KeyedApart, 37, Fitted},
        {AlikeAndKeyedApart, 9, Fitted},
        {IssuedTogether, -13, Fitted},
        {AlikeButRedated, 14, Fitted},
        {PeriodApart, -8, Fitted},
        {NumberingRestarted, -60, Judged},
        {BareWithinWindow, 29, Fitted},
        {BareSoonAfter, 3, Fitted},

        {SameMemo, 0, Judged},
        {SameHeading, -42, Fitted},
        {SameMemoNextPeriod, -25, Judged},
        {OtherMemo, -28, Fitted},
        {OtherPeriodNamed, 0, Judged},
        {AskedAgainWithFee, 150, Judged},
        {OtherAccount, 0, Judged},

        {SameFile, 0, Judged},
        {RowsDiffer, 0, Judged},
        {SameRow, 60, Judged},
        {EqualInEveryField, 40, Judged},
        {CorrectedRun, 100, Judged},
        {LinesOfOneInvoice, -26, Fitted},
        {RunHasInvoiceLines, 0, Judged},
        {RunIsItemised, 0, Judged},
        {EqualLinesOfItemisedRun, -35, Fitted},
        {UnsureOriginal, 0, Judged},

        {ReferenceOfManyVendors, -27, Habit},
        {AmountOfSeveralVendors, -14, Habit},
        {AmountOfManyVendors, 0, Habit},
        {AmountSeenBefore, -18, Habit},
        {AmountSeenOften, -21, Habit},
        {StandardRate, -30, Habit},
        {SomeFixedPrices, -5, Habit},
        {MostlyFixedPrices, -2, Habit},
        {SomeTwinInvoices, 0, Habit},
        {ManyTwinInvoices, -12, Habit},
        {BusyVendor, 0, Habit},
        {UsualShapes, -22, Habit},
        {NearNumbers, -14, Habit},
        {DenseNumbers, -17, Habit},
        {UsualAffix, -30, Habit},
        {InBlock, -37, Habit},
        {StandingReference, -22, Habit},
        {KnownAmount, -23, Habit},
        {ItemisedInvoice, -28, Habit},
        {PaidInPartsBefore, -17, Habit},
        {PaidInPartsOften, -11, Habit},
        {EqualLinesBefore, -37, Habit},
        {EqualLinesOften, 0, Habit},
        {RepeatedBefore, -2, Habit},
        {OftenWithoutReference, -21, Habit},
        {EqualChargesBefore, -5, Habit},
        {EqualChargesOften, -8, Habit},
        {NextInstalment, -150, Judged},
    });
    // clang-format on
}();

} // namespace countersign::checks
