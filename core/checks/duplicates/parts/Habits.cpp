#include "core/checks/duplicates/parts/Habits.h"

namespace countersign::checks {
namespace {

constexpr size_t sampleSize = 500;

/// Sorts by `key`, and calls `visit` with each payment and the one before it.
template <typename Key, typename Visitor>
void forNeighbours(std::vector<IndexEntry> &payments, Key key, Visitor visit)
{
    std::ranges::sort(payments, {}, key);
    for (size_t i = 1; i < payments.size(); ++i)
        visit(payments[i - 1], payments[i]);
}

qint32 dayOf(const IndexEntry &payment)
{
    return payment.invoiceDate != 0 ? payment.invoiceDate : payment.date;
}

} // namespace

Habits Habits::of(const VendorHistory &vendor, const Viewpoint &viewpoint, int windowDays)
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
    std::vector<IndexEntry> entries;
    entries.reserve(sample.size());
    for (const Indexed &payment : sample)
        entries.push_back(*payment.entry);
    habits.withoutReference = int(std::ranges::count(entries, 0U, &IndexEntry::reference));

    const auto byCharge = [](const IndexEntry &of) {
        return std::tuple(of.reference, of.amount, of.reference == 0 ? of.memo : 0, of.date);
    };
    forNeighbours(entries, byCharge, [&](const IndexEntry &earlier, const IndexEntry &later) {
        if (earlier.reference != later.reference)
            return;
        const int gap = std::abs(later.date - earlier.date);
        if (earlier.amount != later.amount)
            habits.partPayments += later.reference != 0 && gap > 0 ? 1 : 0;
        else if (later.reference == 0)
            habits.equalCharges += earlier.memo == later.memo && gap <= windowDays ? 1 : 0;
        else
            ++(gap == 0 ? habits.equalLines : habits.repeats);
    });

    const auto byInvoice = [](const IndexEntry &of) {
        return std::tuple(of.amount, dayOf(of), of.reference);
    };
    forNeighbours(entries, byInvoice, [&](const IndexEntry &one, const IndexEntry &other) {
        if (one.amount != other.amount || (one.reference == other.reference && one.reference != 0))
            return;
        ++habits.repeatedAmounts;
        habits.twinInvoices += dayOf(one) == dayOf(other) && one.reference != other.reference ? 1 : 0;
    });
    return habits;
}

} // namespace countersign::checks
