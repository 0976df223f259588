#include "core/matching/KnownPayments.h"
#include "core/matching/VendorResolver.h"
#include <QHash>
#include <algorithm>

namespace countersign::matching {

namespace {

Standing withoutTrust(Standing standing)
{
    return standing < Standing::ShownAgain ? Standing::Held : Standing::Void;
}

} // namespace

void KnownPayments::add(IndexBlock block, const IndexSource &source)
{
    block.source = source;
    m_parts.push_back({block,
                       std::vector(size_t(block.size()), Standing::Settled),
                       {block.vendors().begin(), block.vendors().end()}});
}

Standing *KnownPayments::standingAt(PaymentId id)
{
    const auto after =
        std::ranges::upper_bound(m_parts, id, {}, [](const Part &part) { return part.block.firstId(); });
    if (after == m_parts.begin())
        return nullptr;
    Part &part = *std::prev(after);
    const qint64 offset = id - part.block.firstId();
    return offset < part.block.size() ? &part.standings[size_t(offset)] : nullptr;
}

void KnownPayments::setStanding(PaymentId id, Standing standing)
{
    if (Standing *stored = standingAt(id))
        *stored = standing;
}

void KnownPayments::distrust(const QList<PaymentId> &rows)
{
    for (const PaymentId id : rows) {
        if (Standing *stored = standingAt(id))
            *stored = withoutTrust(*stored);
    }
}

void KnownPayments::distrust(const QSet<ImportId> &imports)
{
    for (Part &part : m_parts) {
        for (Standing &standing :
             imports.contains(part.block.source.import) ? part.standings : std::span<Standing>())
            standing = withoutTrust(standing);
    }
}

void KnownPayments::resolveVendors(const VendorResolver &resolver)
{
    for (Part &part : m_parts) {
        for (IndexVendor &vendor : part.vendors) {
            vendor.id = resolver.idOf(vendor.payee);
            vendor.family = resolver.familyOf(vendor.payee);
        }
    }
}

std::vector<VendorSlice> KnownPayments::slices(const std::function<bool(const IndexBlock &)> &pick)
{
    std::vector<VendorSlice> slices;
    size_t count = 0;
    for (const Part &part : m_parts)
        count += part.block.vendors().size();
    slices.reserve(count);
    for (Part &part : m_parts) {
        if (pick && !pick(part.block))
            continue;
        for (const IndexVendor &vendor : part.vendors)
            slices.push_back({&part.block, &vendor, part.standings.data()});
    }
    return slices;
}

std::vector<VendorWork> workByVendor(std::span<const VendorSlice> slices, BatchId batch,
                                     const std::function<bool(const Indexed &)> &isLine)
{
    std::vector<VendorWork> work;
    QHash<VendorId, size_t> placeOfVendor;
    for (const VendorSlice &slice : slices) {
        if (batch != 0 && slice.block->batch() != batch)
            continue;
        slice.forEach([&](const Indexed &payment) {
            if (!isLine(payment))
                return;
            size_t &place = placeOfVendor[slice.vendor->family];
            if (place == 0)
                place = (work.emplace_back(), work.size());
            work[place - 1].lines.push_back(payment);
        });
    }
    for (const VendorSlice &slice : slices) {
        if (const size_t place = placeOfVendor.value(slice.vendor->family); place != 0)
            work[place - 1].slices.push_back(slice);
    }
    return work;
}

Standing standingOf(const PaymentRecord &record)
{
    if (record.returned)
        return record.bank.state == BankState::Disputed ? Standing::Held : Standing::Void;
    if (record.status == Status::Approved)
        return Standing::Settled;
    if (record.paid != 0)
        return Standing::PaidAnyway;
    return record.status == Status::Held ? Standing::Held : Standing::Void;
}

} // namespace countersign::matching
