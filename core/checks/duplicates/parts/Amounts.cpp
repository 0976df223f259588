#include "core/checks/duplicates/parts/Amounts.h"

#include "core/matching/Edits.h"

namespace countersign::checks {
namespace {

constexpr qint64 mostOddCents = 8;
constexpr int mostPercentOfRounding = 2;
constexpr int mostPercentOfFee = 5;
/// Hungary's rate of VAT, which is the highest.
constexpr int mostPercentOfTax = 27;
/// Currency::roughSize() is right to within a factor of about two.
constexpr double mostErrorOfRoughSize = 2.5;
// Digits that are left when trailing zeros are dropped.
constexpr int mostDigitsOfRoundSum = 2;
constexpr int digitsOfOddSum = 4;

int significantDigits(qint64 amount)
{
    while (amount != 0 && amount % 10 == 0)
        amount /= 10;
    int digits = 0;
    for (; amount != 0; amount /= 10)
        ++digits;
    return digits;
}

/// Two digits swapped, one wrong, missing or doubled, or the decimal mark moved.
bool isSlipOf(qint64 smaller, qint64 larger)
{
    if (larger == smaller * 10 || larger == smaller * 100 || larger == smaller * 1000)
        return true;
    const Edit edit = editBetween<char>(std::to_string(smaller), std::to_string(larger));
    // 200 and 300 are one digit apart, and yet no slip.
    return edit == Edit::Transposition ||
           (edit != Edit::More &&
            std::max(significantDigits(smaller), significantDigits(larger)) > mostDigitsOfRoundSum);
}

bool haveRoughlyOneWorth(const Indexed &one, const Indexed &other)
{
    const auto worth = [](const Indexed &of) {
        return double(figureOf(of)) * double(of->currency.roughSize());
    };
    const double ratio = worth(one) / worth(other);
    return ratio < mostErrorOfRoughSize && ratio > 1 / mostErrorOfRoughSize;
}

} // namespace

Feature relationOfAmounts(const Indexed &one, const Indexed &other)
{
    using enum Feature;
    if (one->currency != other->currency) {
        if (figureOf(one) == figureOf(other))
            return SameFigure;
        return haveRoughlyOneWorth(one, other) ? ConvertedAmount : OtherAmount;
    }
    const auto [smaller, larger] = std::minmax({qAbs(one->amount), qAbs(other->amount)});
    const auto isWithin = [gap = larger - smaller, smaller = smaller](int percent) {
        return (gap - 1) * 100 <= smaller * percent;
    };
    if (smaller == larger)
        return SameAmount;
    if (larger - smaller <= mostOddCents && one->date == other->date)
        return OddCents;
    if (isSlipOf(smaller, larger))
        return MistypedAmount;
    if (isWithin(mostPercentOfRounding))
        return RoundedAmount;
    return isWithin(mostPercentOfTax) ? TaxOrDiscount : OtherAmount;
}

bool addsARoundFee(const Indexed &line, const Indexed &original)
{
    const qint64 fee = line->amount - original->amount;
    const qint64 unit = line->currency.scale();
    // Without cents, any two amounts are a round sum apart.
    return fee > 0 && fee % unit == 0 && original->amount % unit != 0 &&
           fee * 100 <= original->amount * mostPercentOfFee;
}

void addOddness(Features &pair, const Money &amount)
{
    const int digits = significantDigits(amount.minorUnits);
    pair.add(Feature::RoundSum, digits <= mostDigitsOfRoundSum);
    pair.add(Feature::OddSum, digits == digitsOfOddSum);
    pair.add(Feature::VeryOddSum, digits > digitsOfOddSum);
    pair.add(Feature::HasCents, amount.minorUnits % amount.currency.scale() != 0);
}

} // namespace countersign::checks
