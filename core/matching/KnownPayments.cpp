#include "core/matching/KnownPayments.h"
#include <algorithm>

namespace countersign::matching {

void KnownPayments::add(IndexBlock block, const QList<Currency> &assumedCurrencies)
{
    block.assumedCurrencies = assumedCurrencies;
    m_parts.push_back({block, std::vector(size_t(block.size()), Standing::Settled)});
}

void KnownPayments::setStanding(PaymentId id, Standing standing)
{
    const auto after =
        std::ranges::upper_bound(m_parts, id, {}, [](const Part &part) { return part.block.firstId(); });
    if (after == m_parts.begin())
        return;
    Part &part = *std::prev(after);
    if (const qint64 offset = id - part.block.firstId(); offset < part.block.size())
        part.standings[size_t(offset)] = standing;
}

std::vector<VendorSlice> KnownPayments::slices()
{
    std::vector<VendorSlice> slices;
    size_t count = 0;
    for (const Part &part : m_parts)
        count += part.block.vendors().size();
    slices.reserve(count);
    for (Part &part : m_parts) {
        for (const IndexVendor &vendor : part.block.vendors())
            slices.push_back({&part.block, &vendor, part.standings.data()});
    }
    return slices;
}

Standing standingOf(const PaymentRecord &record)
{
    if (record.returned)
        return Standing::Void;
    if (record.status == Status::Approved)
        return Standing::Settled;
    if (record.paid != 0)
        return Standing::PaidAnyway;
    return record.status == Status::Held ? Standing::Held : Standing::Void;
}

} // namespace countersign::matching
