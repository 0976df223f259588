#include "core/matching/IndexBlock.h"

#include "core/payments/Keys.h"

#include <QHash>

#include <bit>
#include <cstring>

namespace countersign::matching {
namespace {

// A block is its header, its vendors, its entries and then their text.
struct Header {
    quint32 vendors;
    quint32 entries;
};

static_assert(std::endian::native == std::endian::little, "Blocks are stored little-endian.");
static_assert(sizeof(IndexEntry) == 48 && std::has_unique_object_representations_v<IndexEntry>);
static_assert(sizeof(IndexVendor) == 32 && std::has_unique_object_representations_v<IndexVendor>);

constexpr qsizetype longestText = 1000;

IndexEntry entryFor(const PaymentRecord &record, PaymentId firstId, QByteArray &text)
{
    const Payment &payment = record.payment;
    IndexEntry entry{};
    entry.amount = payment.amount.minorUnits;
    entry.currency = payment.amount.currency;
    entry.date = qint32(payment.date.toJulianDay());
    entry.invoiceDate = payment.invoiceDate.isValid() ? qint32(payment.invoiceDate.toJulianDay()) : 0;
    entry.offset = quint16(record.id - firstId);
    entry.isEcho = record.batch == 0 && record.sameAs != 0 ? 1 : 0;
    if (keys::isRealReference(payment.account))
        entry.account = keys::hash(keys::plain(payment.account));
    if (!payment.memo.isEmpty())
        entry.memo = quint32(keys::hash(keys::plain(payment.memo)));
    const QStringView reference = QStringView(payment.reference).left(longestText);
    entry.referenceStart = quint32(text.size());
    text += reference.toUtf8();
    entry.referenceSize = quint16(text.size() - entry.referenceStart);
    if (keys::isRealReference(reference)) {
        const QByteArray loose = keys::looseReference(reference);
        entry.reference = quint32(keys::hash(loose));
        entry.looseSize = quint16(loose.size());
        text += loose;
    }
    return entry;
}

IndexVendor vendorFor(const QString &name, QByteArray &text)
{
    IndexVendor vendor{};
    vendor.key = keys::hash(keys::plain(name));
    vendor.family = keys::hash(keys::vendorFamily(name));
    vendor.isPlaceholder = keys::isPlaceholderVendor(name) ? 1 : 0;
    vendor.nameStart = quint32(text.size());
    text += name.left(longestText).toUtf8();
    vendor.nameSize = quint16(text.size() - vendor.nameStart);
    return vendor;
}

template <typename T>
QByteArrayView bytesOf(std::span<const T> values)
{
    return {reinterpret_cast<const char *>(values.data()), qsizetype(values.size_bytes())};
}

} // namespace

IndexBlock IndexBlock::of(std::span<const PaymentRecord> records)
{
    QByteArray text;
    std::vector<IndexVendor> vendors;
    std::vector<size_t> vendorOfRecord;
    QHash<QString, size_t> vendorNamed;
    for (const PaymentRecord &record : records) {
        size_t &number = vendorNamed[record.payment.vendor];
        if (number == 0) {
            vendors.push_back(vendorFor(record.payment.vendor, text));
            number = vendors.size();
        }
        ++vendors[number - 1].entryCount;
        vendorOfRecord.push_back(number - 1);
    }

    quint32 next = 0;
    for (IndexVendor &vendor : vendors)
        vendor.firstEntry = std::exchange(next, next + std::exchange(vendor.entryCount, 0));
    std::vector<IndexEntry> entries(records.size());
    for (size_t i = 0; i < records.size(); ++i) {
        IndexVendor &vendor = vendors[vendorOfRecord[i]];
        entries[vendor.firstEntry + vendor.entryCount++] = entryFor(records[i], records.front().id, text);
    }

    const Header header{quint32(vendors.size()), quint32(entries.size())};
    QByteArray bytes;
    bytes.append(bytesOf<Header>({&header, 1})).append(bytesOf<IndexVendor>(vendors));
    bytes.append(bytesOf<IndexEntry>(entries)).append(text);
    return *fromBytes(bytes, records.front().id, records.front().batch);
}

std::optional<IndexBlock> IndexBlock::fromBytes(QByteArray bytes, PaymentId firstId, BatchId batch)
{
    Header header{};
    if (size_t(bytes.size()) < sizeof header)
        return std::nullopt;
    std::memcpy(&header, bytes.constData(), sizeof header);
    const size_t entriesStart = sizeof header + header.vendors * sizeof(IndexVendor);
    const size_t textStart = entriesStart + header.entries * sizeof(IndexEntry);
    if (size_t(bytes.size()) < textStart)
        return std::nullopt;

    IndexBlock block;
    block.m_bytes = std::move(bytes);
    block.m_firstId = firstId;
    block.m_batch = batch;
    const char *const start = block.m_bytes.constData();
    block.m_vendors = {reinterpret_cast<const IndexVendor *>(start + sizeof header), header.vendors};
    block.m_entries = {reinterpret_cast<const IndexEntry *>(start + entriesStart), header.entries};
    block.m_text = QByteArrayView(block.m_bytes).sliced(qsizetype(textStart));
    const bool inBounds =
        std::ranges::all_of(block.m_vendors,
                            [&](const IndexVendor &vendor) {
                                return quint64(vendor.firstEntry) + vendor.entryCount <= header.entries;
                            }) &&
        std::ranges::all_of(block.m_entries,
                            [&](const IndexEntry &entry) { return entry.offset < header.entries; });
    return inBounds ? std::optional(block) : std::nullopt;
}

QString IndexBlock::nameOf(const IndexVendor &vendor) const
{
    return QString::fromUtf8(text(vendor.nameStart, vendor.nameSize));
}

QByteArrayView IndexBlock::referenceOf(const IndexEntry &entry) const
{
    return text(entry.referenceStart, entry.referenceSize);
}

QByteArrayView IndexBlock::looseReferenceOf(const IndexEntry &entry) const
{
    return text(entry.referenceStart + entry.referenceSize, entry.looseSize);
}

QByteArrayView IndexBlock::text(quint32 start, quint32 size) const
{
    return qsizetype(start) + size <= m_text.size() ? m_text.sliced(start, size) : QByteArrayView();
}

QList<IndexBlock> indexOf(std::span<const PaymentRecord> records)
{
    QList<IndexBlock> blocks;
    for (size_t start = 0; start < records.size(); start += IndexBlock::capacity)
        blocks << IndexBlock::of(
            records.subspan(start, std::min<size_t>(IndexBlock::capacity, records.size() - start)));
    return blocks;
}

} // namespace countersign::matching
