#include "core/matching/VendorHistory.h"

namespace countersign::matching {

VendorHistory::VendorHistory(std::span<const VendorSlice> slices, const Viewpoint &viewpoint)
{
    size_t count = 0;
    for (const VendorSlice &slice : slices)
        count += slice.vendor->entryCount;
    m_payments.reserve(count);

    Amounts *amounts = nullptr;
    const auto learn = [&](const Indexed &payment) {
        const bool known = viewpoint.isKnown(payment);
        if (payment->account != 0 && *payment.standing != Standing::Void)
            learnAccount(payment, viewpoint.teachesAccount(payment));
        if (payment->isEcho != 0)
            return;
        m_payments.push_back(payment);
        if (!known || payment->amount <= 0)
            return;
        if (amounts == nullptr || amounts->largest->currency != payment->currency)
            amounts = &m_amounts[payment->currency];
        if (amounts->count++ == 0 || payment->amount >= amounts->largest->amount)
            amounts->largest = payment;
    };
    for (const VendorSlice &slice : slices) {
        slice.forEach(learn);
        for (const IndexNumber &number : slice.block->numbersOf(*slice.vendor)) {
            const IndexEntry &entry = slice.block->entryOf(number);
            if (entry.isEcho == 0)
                m_numbers.push_back({slice.at(entry), number});
        }
    }
}

void VendorHistory::learnAccount(const Indexed &payment, bool known)
{
    // A few are enough to show that the vendor's lines disagree.
    constexpr size_t mostUnknown = 8;
    const auto sameAccount = [&](const Indexed &other) { return other->account == payment->account; };
    const auto order = [](const Indexed &of) { return std::pair(of->date, of.id()); };
    if (known && payment->amount > 0) {
        m_accounts << payment->account;
        if (!m_lastToAnAccount || order(payment) > order(*m_lastToAnAccount))
            m_lastToAnAccount = payment;
    } else if (!known && m_unknownAccounts.size() < mostUnknown &&
               std::ranges::none_of(m_unknownAccounts, sameAccount)) {
        m_unknownAccounts.push_back(payment);
    }
}

} // namespace countersign::matching
