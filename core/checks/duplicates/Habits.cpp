#include "core/checks/duplicates/Habits.h"

#include "core/checks/duplicates/Likeness.h"
#include "core/checks/duplicates/Rhythm.h"

namespace countersign::checks {
namespace {

constexpr size_t sampleSize = 1500;

/// Sorts by `key`, and calls `visit` with each payment and the one before it.
template <typename Key, typename Visitor>
void forNeighbours(std::vector<Indexed> &payments, Key key, Visitor visit)
{
    std::ranges::sort(payments, {}, key);
    for (size_t i = 1; i < payments.size(); ++i)
        visit(payments[i - 1], payments[i]);
}

} // namespace

Habits habitsOf(const VendorHistory &vendor, const Viewpoint &viewpoint, int windowDays)
{
    Habits habits;
    std::vector<Indexed> &sample = habits.sample;
    std::ranges::copy_if(vendor.payments(), std::back_inserter(sample), [&](const Indexed &payment) {
        return payment->amount > 0 && viewpoint.isKnown(payment);
    });
    if (sample.size() > sampleSize) {
        std::ranges::nth_element(
            sample, sample.begin() + sampleSize, std::greater(),
            [](const Indexed &payment) { return std::pair(payment->date, payment.id()); });
        sample.resize(sampleSize);
    }
    habits.withoutReference =
        int(std::ranges::count(sample, 0U, [](const Indexed &payment) { return payment->reference; }));

    const auto byCharge = [](const Indexed &of) {
        return std::tuple(of->reference, of->amount, of->reference == 0 ? of->memo : 0, of->date);
    };
    forNeighbours(sample, byCharge, [&](const Indexed &earlier, const Indexed &later) {
        if (earlier->reference != later->reference)
            return;
        const int gap = daysApart(earlier, later);
        habits.fixedCharges += later->reference == 0 && earlier->amount == later->amount ? 1 : 0;
        if (earlier->amount != later->amount)
            habits.partPayments += later->reference != 0 && gap > 0 ? 1 : 0;
        else if (later->reference == 0)
            habits.closeRepeats += earlier->memo == later->memo && gap <= windowDays ? 1 : 0;
        else if (gap == 0)
            ++habits.equalLines;
        else if (isInstalmentGap(gap))
            ++habits.instalments;
    });
    const auto byInvoice = [](const Indexed &of) { return std::tuple(of->amount, of.day(), of->reference); };
    forNeighbours(sample, byInvoice, [&](const Indexed &one, const Indexed &other) {
        if (one->amount == other->amount && one.day() == other.day() && one->reference != other->reference)
            ++habits.twinInvoices;
    });
    return habits;
}

} // namespace countersign::checks
