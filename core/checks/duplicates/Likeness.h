#pragma once

#include "core/checks/common/Line.h"

namespace countersign::checks {

/// How two references relate, from the likeliest to be one invoice to the least.
enum class References {
    Identical,  ///< But for letter case.
    Equivalent, ///< But for punctuation, padding or a label in front.
    LookAlike,  ///< But for characters such as O and 0.
    Regrouped,  ///< See haveSameNumbers(). compareReferences() never gives it, to stay quick.
    Extended,   ///< One is the other with something before or after it.
    Transposed, ///< Two neighbouring characters changed places.
    Mistyped,   ///< One character is wrong, missing or doubled, and not as a counter would change it.
    OneMissing,
    BothMissing,
    Consecutive, ///< Numbers of one series, close together.
    Unrelated,
};

enum class InvoiceDates {
    Same,
    Slipped, ///< Up to three days apart.
    Unknown,
    Different,
};

References compareReferences(const Indexed &one, const Indexed &other);
InvoiceDates compareInvoiceDates(const Indexed &one, const Indexed &other);
/// Whether the references differ only in padding, a year's century, or the year's place: "RE-2025/0142",
/// "RE-25/142" and "0142-2025".
bool haveSameNumbers(const Indexed &one, const Indexed &other);
/// The amount in thousandths of a whole unit, so that figures compare across currencies.
qint64 figureOf(const Indexed &payment);
/// The same figure in one currency, or in two of which one was only assumed.
bool mayBeSameAmount(const Indexed &one, const Indexed &other);
/// False if either has none.
bool memosDiffer(const Indexed &one, const Indexed &other);

/// Whether the references are numbers of one series, close together, even if a swap would explain them too.
bool areNeighbours(const Indexed &one, const Indexed &other);

/// Whether one amount is the other with two digits swapped, one digit wrong, missing or doubled, or the
/// decimal mark moved.
bool isAmountSlip(qint64 one, qint64 other);

/// Digits that are left when trailing zeros are dropped: 2 for 75.00, 6 for 8,433.98.
int significantDigits(qint64 amount);

/// Whether the names look like two spellings of one vendor.
bool areSimilarNames(const QString &one, const QString &other);

inline int daysApart(const Indexed &one, const Indexed &other)
{
    return std::abs(one->date - other->date);
}

} // namespace countersign::checks
