#pragma once

#include "core/checks/Viewpoint.h"

#include <string_view>

namespace countersign::checks {

/// How two references relate, from the likeliest to be one invoice to the least.
enum class References {
    Identical,  ///< But for letter case.
    Equivalent, ///< But for punctuation, padding, a label in front or look-alike characters.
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

/// The distance between the numbers in which two references of one length differ, if they differ in no more.
std::optional<qint64> numberGap(std::string_view one, std::string_view other);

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
