#include "core/matching/IndexBlock.h"

#include <bit>
#include <cstring>

namespace countersign::matching {

static_assert(std::endian::native == std::endian::little, "Blocks are stored little-endian.");
static_assert(sizeof(IndexEntry) == 48 && std::has_unique_object_representations_v<IndexEntry>);
static_assert(sizeof(IndexVendor) == 72 && std::has_unique_object_representations_v<IndexVendor>);
static_assert(sizeof(IndexNumber) == 8 && std::has_unique_object_representations_v<IndexNumber>);
static_assert(sizeof(IndexHeader) % alignof(IndexEntry) == 0);

std::optional<IndexBlock> IndexBlock::fromBytes(QByteArray bytes, PaymentId firstId, BatchId batch)
{
    IndexBlock block;
    IndexHeader &header = block.m_header;
    if (size_t(bytes.size()) < sizeof header)
        return std::nullopt;
    std::memcpy(&header, bytes.constData(), sizeof header);
    const size_t entriesStart = sizeof header + header.vendors * sizeof(IndexVendor);
    const size_t rowsStart = entriesStart + header.entries * sizeof(IndexEntry);
    const size_t numbersStart = rowsStart + header.rows * sizeof(quint64);
    const size_t textStart = numbersStart + header.numbers * sizeof(IndexNumber);
    if (size_t(bytes.size()) < textStart || (header.rows != 0 && header.rows != header.entries))
        return std::nullopt;

    block.m_bytes = std::move(bytes);
    block.m_firstId = firstId;
    block.m_batch = batch;
    const char *const start = block.m_bytes.constData();
    block.m_vendors = {reinterpret_cast<const IndexVendor *>(start + sizeof header), header.vendors};
    block.m_entries = {reinterpret_cast<const IndexEntry *>(start + entriesStart), header.entries};
    block.m_rows = {reinterpret_cast<const quint64 *>(start + rowsStart), header.rows};
    block.m_numbers = {reinterpret_cast<const IndexNumber *>(start + numbersStart), header.numbers};
    block.m_text = QByteArrayView(block.m_bytes).sliced(qsizetype(textStart));

    const auto hasItsEntries = [&](const IndexVendor &vendor) {
        return quint64(vendor.firstEntry) + vendor.entryCount <= header.entries;
    };
    const bool inBounds =
        std::ranges::all_of(block.m_vendors, hasItsEntries) &&
        std::ranges::all_of(block.m_entries,
                            [&](const IndexEntry &entry) { return entry.offset < header.entries; }) &&
        std::ranges::all_of(block.m_numbers,
                            [&](const IndexNumber &number) { return number.entry < header.entries; });
    return inBounds ? std::optional(block) : std::nullopt;
}

std::span<const IndexNumber> IndexBlock::numbersOf(const IndexVendor &vendor) const
{
    return numbersBetween(vendor.firstEntry, vendor.firstEntry + vendor.entryCount);
}

std::span<const IndexNumber> IndexBlock::numbersOf(const IndexEntry &entry) const
{
    if (m_numbers.empty())
        return {};
    const auto place = size_t(&entry - m_entries.data());
    return numbersBetween(place, place + 1);
}

std::span<const IndexNumber> IndexBlock::numbersBetween(size_t firstEntry, size_t endEntry) const
{
    return {std::ranges::lower_bound(m_numbers, firstEntry, {}, &IndexNumber::entry),
            std::ranges::lower_bound(m_numbers, endEntry, {}, &IndexNumber::entry)};
}

QString IndexBlock::nameOf(const IndexVendor &vendor) const
{
    return QString::fromUtf8(text(vendor.nameStart, vendor.nameSize));
}

Payee IndexBlock::payeeOf(const IndexVendor &vendor) const
{
    return {nameOf(vendor), QString::fromUtf8(text(vendor.nameStart + vendor.nameSize, vendor.numberSize))};
}

} // namespace countersign::matching
