#include "core/matching/VendorHistory.h"

namespace countersign::matching {

VendorHistory::VendorHistory(std::span<const VendorSlice> slices, const Viewpoint &viewpoint)
    : m_viewpoint(viewpoint)
{
    size_t count = 0;
    for (const VendorSlice &slice : slices)
        count += slice.vendor->entryCount;
    m_payments.reserve(count);
    for (const VendorSlice &slice : slices) {
        slice.forEach([&](const Indexed &payment) {
            if (payment->isEcho == 0)
                m_payments.push_back(payment);
        });
        for (const IndexNumber &number : slice.block->numbersOf(*slice.vendor)) {
            const IndexEntry &entry = slice.block->entryOf(number);
            if (entry.isEcho == 0)
                m_numbers.push_back({slice.at(entry), number});
        }
    }
}

const VendorHistory::Past &VendorHistory::pastOf(const IndexVendor &vendor) const
{
    // Without a number, a name that several vendors have may mean any of them.
    const quint64 name = vendor.payee.number == 0 ? vendor.payee.name : 0;
    const auto [known, isNew] = m_pasts.try_emplace({vendor.id, name});
    Past &past = known->second;
    Amounts *amounts = nullptr;
    for (const Indexed &payment : isNew ? m_payments : std::span<const Indexed>()) {
        if (payment->amount <= 0 || !m_viewpoint.isKnown(payment) ||
            (payment.vendor->id != vendor.id && payment.vendor->payee.name != name))
            continue;
        if (amounts == nullptr || amounts->largest->currency != payment->currency)
            amounts = &past.amounts[payment->currency];
        if (amounts->count++ == 0 || payment->amount >= amounts->largest->amount)
            amounts->largest = payment;
        if (!past.last || payment->date > (*past.last)->date)
            past.last = payment;
    }
    return past;
}

} // namespace countersign::matching
