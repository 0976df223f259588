#include "core/matching/IndexBlock.h"

#include "core/matching/VendorResolver.h"
#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"

#include <QHash>

#include <bit>
#include <cstring>

namespace countersign::matching {
namespace {

// A block is its header, its vendors, its entries, their further numbers and then their text.
struct Header {
    quint32 vendors;
    quint32 entries;
    quint64 numbers;
};

static_assert(std::endian::native == std::endian::little, "Blocks are stored little-endian.");
static_assert(sizeof(IndexEntry) == 48 && std::has_unique_object_representations_v<IndexEntry>);
static_assert(sizeof(IndexVendor) == 32 && std::has_unique_object_representations_v<IndexVendor>);

static_assert(sizeof(IndexNumber) == 8 && std::has_unique_object_representations_v<IndexNumber>);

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
    if (!payment.account.isEmpty())
        entry.account = keys::hash(payment.account.key());
    if (!payment.memo.isEmpty())
        entry.memo = quint32(keys::hash(keys::plain(payment.memo)));
    const QStringView reference = QStringView(invoiceNumberOf(payment)).left(longestText);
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

/// An ACH entry's trace number, which starts afresh in every file.
bool isTraceNumber(const QString &transferId)
{
    constexpr qsizetype digits = 15;
    return transferId.size() == digits &&
           std::ranges::all_of(transferId, [](QChar c) { return c.isDigit(); });
}

void addNumbers(std::vector<IndexNumber> &numbers, const Payment &payment, const IndexEntry &entry,
                quint16 place)
{
    const auto add = [&](const QString &number, IndexNumber::Role role, bool isAmongSeveral) {
        const auto hash = quint32(keys::hash(keys::looseReference(number)));
        if (keys::isRealReference(number) && (hash != entry.reference || role == IndexNumber::TransferId))
            numbers.push_back({hash, place, role, quint8(isAmongSeveral)});
    };
    if (!payment.transferId.isEmpty() && !isTraceNumber(payment.transferId))
        add(payment.transferId, IndexNumber::TransferId, false);
    if (const QStringList invoices = invoicesInReference(payment.reference); invoices.size() > 1) {
        for (const QString &invoice : invoices)
            add(invoice, IndexNumber::Invoice, true);
    }
    const QList<QuotedNumber> quoted = invoiceNumbersIn(payment.memo);
    for (const QuotedNumber &one : quoted)
        add(one.number, one.isLabelled() ? IndexNumber::Invoice : IndexNumber::Quoted, quoted.size() > 1);
}

IndexVendor vendorFor(const Payment &payment, QByteArray &text)
{
    const QString &name = payment.vendor;
    const Vendor resolved = vendorOf(payment);
    IndexVendor vendor{};
    vendor.key = keys::hash(keys::plain(name));
    vendor.id = resolved.id;
    vendor.isPlaceholder = resolved.isPlaceholder ? 1 : 0;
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
            vendors.push_back(vendorFor(record.payment, text));
            number = vendors.size();
        }
        ++vendors[number - 1].entryCount;
        vendorOfRecord.push_back(number - 1);
    }

    quint32 next = 0;
    for (IndexVendor &vendor : vendors)
        vendor.firstEntry = std::exchange(next, next + std::exchange(vendor.entryCount, 0));
    std::vector<IndexEntry> entries(records.size());
    std::vector<IndexNumber> numbers;
    for (size_t i = 0; i < records.size(); ++i) {
        IndexVendor &vendor = vendors[vendorOfRecord[i]];
        const auto place = quint16(vendor.firstEntry + vendor.entryCount++);
        entries[place] = entryFor(records[i], records.front().id, text);
        addNumbers(numbers, records[i].payment, entries[place], place);
    }
    std::ranges::stable_sort(numbers, {}, &IndexNumber::entry);

    const Header header{quint32(vendors.size()), quint32(entries.size()), numbers.size()};
    QByteArray bytes;
    bytes.append(bytesOf<Header>({&header, 1})).append(bytesOf<IndexVendor>(vendors));
    bytes.append(bytesOf<IndexEntry>(entries)).append(bytesOf<IndexNumber>(numbers)).append(text);
    return *fromBytes(bytes, records.front().id, records.front().batch);
}

std::optional<IndexBlock> IndexBlock::fromBytes(QByteArray bytes, PaymentId firstId, BatchId batch)
{
    Header header{};
    if (size_t(bytes.size()) < sizeof header)
        return std::nullopt;
    std::memcpy(&header, bytes.constData(), sizeof header);
    const size_t entriesStart = sizeof header + header.vendors * sizeof(IndexVendor);
    const size_t numbersStart = entriesStart + header.entries * sizeof(IndexEntry);
    const size_t textStart = numbersStart + quint32(header.numbers) * sizeof(IndexNumber);
    if (size_t(bytes.size()) < textStart)
        return std::nullopt;

    IndexBlock block;
    block.m_bytes = std::move(bytes);
    block.m_firstId = firstId;
    block.m_batch = batch;
    const char *const start = block.m_bytes.constData();
    block.m_vendors = {reinterpret_cast<const IndexVendor *>(start + sizeof header), header.vendors};
    block.m_entries = {reinterpret_cast<const IndexEntry *>(start + entriesStart), header.entries};
    block.m_numbers = {reinterpret_cast<const IndexNumber *>(start + numbersStart), quint32(header.numbers)};
    block.m_text = QByteArrayView(block.m_bytes).sliced(qsizetype(textStart));
    const bool inBounds =
        std::ranges::all_of(block.m_vendors,
                            [&](const IndexVendor &vendor) {
                                return quint64(vendor.firstEntry) + vendor.entryCount <= header.entries;
                            }) &&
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
