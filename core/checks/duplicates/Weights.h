#pragma once

#include "core/checks/duplicates/Feature.h"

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
constexpr int startingPoints = -19;

/// In the order of the enumeration.
inline constexpr auto weights = [] {
    using enum Feature;
    using enum Weight::Origin;
    // clang-format off
    return std::to_array<Weight>({
        {OtherSpelling, 0, Judged},
        {SameAccountOrNumber, 0, Judged},
        {SimilarName, 15, Fitted},
        {OtherName, -22, Fitted},
        {NothingButAmount, -100, Judged},
        {PlaceholderName, -10, Judged},
        {BarePlaceholder, -200, Judged},
        {OtherVendorNumber, -10, Judged},

        {SameReference, 49, Fitted},
        {RekeyedReference, 34, Fitted},
        {LookAlikeReference, 47, Fitted},
        {RegroupedReference, 36, Fitted},
        {ExtendedReference, 29, Fitted},
        {TransposedReference, 51, Fitted},
        {CharacterDropped, 35, Fitted},
        {CharacterMisread, 9, Fitted},
        {SameMainNumber, -24, Fitted},
        {NeighbouringReference, -23, Fitted},
        {ReferenceOfOneSeries, -36, Fitted},
        {UnrelatedReference, -6, Fitted},
        {OneReferenceMissing, 25, Fitted},
        {NoReferences, 2, Fitted},
        {SameInvoiceNamed, 90, Judged},
        {SharedItem, 120, Judged},
        {SameTransferId, 70, Judged},
        {SameNumberQuoted, 40, Judged},

        {NextInSeries, -21, Fitted},
        {CloseInSeries, -9, Fitted},
        {ShortReference, -2, Fitted},
        {LongReference, 2, Fitted},
        {WordAsReference, 0, Judged},
        {DateAsReference, 43, Fitted},
        {CountsOn, -22, Fitted},
        {OtherNumbersQuoted, -10, Judged},
        {OtherTransferId, 0, Judged},

        {SameAmount, 0, Judged},
        {MistypedAmount, 0, Fitted},
        {RoundedAmount, -20, Fitted},
        {TaxOrDiscount, -25, Fitted},
        {OddCents, -30, Fitted},
        {OtherAmount, -73, Fitted},
        {ConvertedAmount, -10, Judged},
        {SameFigure, 0, Judged},
        {OneOfParts, 40, Judged},
        {SumOfParts, 40, Judged},
        {MonthTotal, 40, Judged},
        {SmallMonthTotal, 8, Fitted},

        {RoundSum, -5, Fitted},
        {OddSum, 9, Fitted},
        {VeryOddSum, 17, Fitted},
        {HasCents, -3, Fitted},
        {AlikeAtUsualPrice, 6, Fitted},

        {SameInvoiceDate, 24, Fitted},
        {InvoiceDatesClose, 20, Fitted},
        {InvoiceDatesWeeksApart, -7, Fitted},
        {InvoiceDatesFarApart, -28, Fitted},
        {NoInvoiceDates, 15, Fitted},
        {PaidTogether, -17, Fitted},
        {KeyedApart, 39, Fitted},
        {AlikeAndKeyedApart, 11, Fitted},
        {IssuedTogether, -12, Fitted},
        {AlikeButRedated, 13, Fitted},
        {PeriodApart, -8, Fitted},
        {NumberingRestarted, -60, Judged},
        {BareWithinWindow, 26, Fitted},
        {BareSoonAfter, 4, Fitted},

        {SameMemo, 0, Judged},
        {SameHeading, -34, Fitted},
        {SameMemoNextPeriod, -25, Judged},
        {OtherMemo, -28, Fitted},
        {OtherPeriodNamed, 0, Judged},
        {OtherAccount, 0, Judged},

        {SameFile, 0, Judged},
        {RowsDiffer, 0, Judged},
        {SameRow, 60, Judged},
        {EqualInEveryField, 40, Judged},
        {CorrectedRun, 100, Judged},
        {LinesOfOneInvoice, -22, Fitted},
        {RunHasInvoiceLines, 0, Judged},
        {RunIsItemised, 0, Judged},
        {EqualLinesOfItemisedRun, -32, Fitted},
        {UnsureOriginal, 0, Judged},

        {ReferenceOfManyVendors, -29, Habit},
        {AmountOfSeveralVendors, -13, Habit},
        {AmountOfManyVendors, 0, Habit},
        {AmountSeenBefore, -17, Habit},
        {AmountSeenOften, -20, Habit},
        {StandardRate, -29, Habit},
        {SomeFixedPrices, -5, Habit},
        {MostlyFixedPrices, -3, Habit},
        {SomeTwinInvoices, 0, Habit},
        {ManyTwinInvoices, -13, Habit},
        {BusyVendor, 0, Habit},
        {UsualShapes, -23, Habit},
        {NearNumbers, -14, Habit},
        {DenseNumbers, -18, Habit},
        {UsualAffix, -30, Habit},
        {InBlock, -38, Habit},
        {StandingReference, -19, Habit},
        {KnownAmount, -23, Habit},
        {ItemisedInvoice, -17, Habit},
        {PaidInPartsBefore, -14, Habit},
        {PaidInPartsOften, -14, Habit},
        {EqualLinesBefore, -29, Habit},
        {EqualLinesOften, 0, Habit},
        {RepeatedBefore, 0, Habit},
        {OftenWithoutReference, -21, Habit},
        {EqualChargesBefore, -8, Habit},
        {EqualChargesOften, -13, Habit},
        {NextInstalment, -150, Judged},
    });
    // clang-format on
}();

} // namespace countersign::checks
