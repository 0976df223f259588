#include "core/matching/IndexBuilder.h"

#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"
#include "core/payments/Vendor.h"
#include <numeric>

namespace countersign::matching {
namespace {

constexpr qsizetype longestName = 1000;
/// In bytes. A reference's hash is of all of it.
constexpr qsizetype longestReference = std::numeric_limits<quint8>::max();

/// An ACH entry's trace number, which starts afresh in every file.
bool isTraceNumber(const QString &transferId)
{
    constexpr qsizetype digits = 15;
    return transferId.size() == digits &&
           std::ranges::all_of(transferId, [](QChar c) { return c.isDigit(); });
}

void addNumber(std::vector<IndexNumber> &numbers, const QString &number, IndexNumber::Role role,
               bool isAmongSeveral)
{
    if (keys::isRealReference(number))
        numbers.push_back(
            {quint32(keys::hash(keys::looseReference(number))), 0, role, quint8(isAmongSeveral)});
}

template <typename T>
QByteArrayView bytesOf(std::span<const T> values)
{
    return {reinterpret_cast<const char *>(values.data()), qsizetype(values.size_bytes())};
}

} // namespace

void IndexBuilder::add(const Payment &payment, PaymentId sameAs)
{
    IndexEntry entry{};
    entry.amount = payment.amount.minorUnits;
    entry.currency = payment.amount.currency;
    entry.date = qint32(payment.date.toJulianDay());
    entry.invoiceDate = payment.invoiceDate.isValid() ? qint32(payment.invoiceDate.toJulianDay()) : 0;
    entry.offset = quint16(m_entries.size());
    entry.isEcho = m_batch == 0 && sameAs != 0 ? 1 : 0;
    if (!payment.account.isEmpty())
        entry.account = keys::hash(payment.account.key());
    if (!payment.memo.isEmpty()) {
        const Remittance &memo = remittanceIn(payment.memo);
        entry.memo = memo.hash;
        entry.memoNamesPeriod = memo.namesPeriod ? 1 : 0;
        entry.memoNamesReminder = memo.namesReminder ? 1 : 0;
    }
    addReference(entry, payment);
    addNumbers(entry, payment);
    m_entries.push_back(entry);
    m_vendorOfEntry.push_back(placeOfVendor(payment));
    if (m_batch != 0)
        m_rows.push_back(keys::hash(payment.rowHash));
    if (m_entries.size() == IndexBlock::capacity)
        closeBlock();
}

QList<IndexBlock> IndexBuilder::takeBlocks()
{
    if (!m_entries.empty())
        closeBlock();
    return std::exchange(m_blocks, {});
}

quint16 IndexBuilder::placeOfVendor(const Payment &payment)
{
    quint16 &count = m_placeOfVendor[{payment.vendor, payment.vendorNumber}];
    if (count == 0) {
        const PayeeKeys keys = payeeOf(payment).keys();
        const QByteArray name = QStringView(payment.vendor).left(longestName).toUtf8();
        const QByteArray number = QStringView(payment.vendorNumber).left(longestName).toUtf8();
        m_vendors.push_back({.payee = keys,
                             .id = keys.name,
                             .family = keys.name,
                             .nameStart = quint32(m_text.size()),
                             .nameSize = quint16(name.size()),
                             .numberSize = quint16(number.size())});
        m_text.append(name).append(number);
        count = quint16(m_vendors.size());
    }
    ++m_vendors[count - 1].entryCount;
    return count - 1;
}

const IndexBuilder::Remittance &IndexBuilder::remittanceIn(const QString &text)
{
    if (const auto known = m_remittances.constFind(text); known != m_remittances.cend())
        return *known;
    if (m_remittances.size() == IndexBlock::capacity)
        m_remittances.clear();
    Remittance remittance{quint32(keys::hash(keys::plain(text))), namesAPartOrPeriod(text),
                          namesAReminder(text)};
    const QList<QuotedNumber> quoted = invoiceNumbersIn(text);
    for (const QuotedNumber &one : quoted)
        addNumber(remittance.numbers, one.number,
                  one.isLabelled() ? IndexNumber::Invoice : IndexNumber::Quoted, quoted.size() > 1);
    return *m_remittances.insert(text, remittance);
}

void IndexBuilder::addReference(IndexEntry &entry, const Payment &payment)
{
    const QString &reference = invoiceNumberOf(payment);
    const QByteArray written = reference.toUtf8();
    entry.referenceStart = quint32(m_text.size());
    entry.referenceSize = quint8(std::min(written.size(), longestReference));
    m_text.append(written.constData(), entry.referenceSize);
    if (reference.isEmpty() || !keys::isRealReference(reference))
        return;
    const QByteArray loose = keys::looseReference(reference);
    entry.reference = quint32(keys::hash(loose));
    entry.mainNumber = quint32(keys::hash(keys::mainNumberOf(written)));
    entry.looseSize = quint8(std::min(loose.size(), longestReference));
    m_text.append(loose.constData(), entry.looseSize);
}

void IndexBuilder::addNumbers(const IndexEntry &entry, const Payment &payment)
{
    std::vector<IndexNumber> numbers;
    if (!payment.transferId.isEmpty() && !isTraceNumber(payment.transferId))
        addNumber(numbers, payment.transferId, IndexNumber::TransferId, false);
    if (const QStringList invoices = invoicesInReference(payment.reference); invoices.size() > 1) {
        for (const QString &invoice : invoices)
            addNumber(numbers, invoice, IndexNumber::Invoice, true);
    }
    // Where a statement names no payee, its one text stands for the vendor.
    const QString &text = payment.memo.isEmpty() && entry.reference == 0 ? payment.vendor : payment.memo;
    if (!text.isEmpty())
        std::ranges::copy(remittanceIn(text).numbers, std::back_inserter(numbers));
    for (IndexNumber &number : numbers) {
        number.entry = entry.offset;
        if (number.hash != entry.reference || number.role == IndexNumber::TransferId)
            m_numbers.push_back(number);
    }
}

void IndexBuilder::closeBlock()
{
    quint32 next = 0;
    for (IndexVendor &vendor : m_vendors)
        vendor.firstEntry = std::exchange(next, next + std::exchange(vendor.entryCount, 0));
    std::vector<IndexEntry> byVendor(m_entries.size());
    std::vector<quint16> placeOfEntry;
    for (const IndexEntry &entry : m_entries) {
        IndexVendor &vendor = m_vendors[m_vendorOfEntry[entry.offset]];
        byVendor[placeOfEntry.emplace_back(vendor.firstEntry + vendor.entryCount++)] = entry;
    }
    for (IndexNumber &number : m_numbers)
        number.entry = placeOfEntry[number.entry];
    std::ranges::stable_sort(m_numbers, {}, &IndexNumber::entry);

    const auto [first, last] = std::ranges::minmax(m_entries, {}, &IndexEntry::date);
    const IndexHeader header{quint32(m_vendors.size()),
                             quint32(m_entries.size()),
                             quint32(m_rows.size()),
                             quint32(m_numbers.size()),
                             first.date,
                             last.date};
    const std::array parts{bytesOf<IndexHeader>({&header, 1}), bytesOf<IndexVendor>(m_vendors),
                           bytesOf<IndexEntry>(byVendor),      bytesOf<quint64>(m_rows),
                           bytesOf<IndexNumber>(m_numbers),    QByteArrayView(m_text)};
    QByteArray bytes;
    bytes.reserve(std::transform_reduce(parts.begin(), parts.end(), qsizetype(0), std::plus(),
                                        std::mem_fn(&QByteArrayView::size)));
    for (const QByteArrayView part : parts)
        bytes += part;
    m_blocks << *IndexBlock::fromBytes(bytes, m_firstId, m_batch);

    m_firstId += header.entries;
    m_vendors.clear();
    m_entries.clear();
    m_vendorOfEntry.clear();
    m_rows.clear();
    m_numbers.clear();
    m_text.resize(0);
    m_placeOfVendor.clear();
    m_placeOfVendor.reserve(header.vendors);
}

QList<IndexBlock> indexOf(std::span<const PaymentRecord> records)
{
    if (records.empty())
        return {};
    IndexBuilder builder(records.front().id, records.front().batch);
    for (const PaymentRecord &record : records)
        builder.add(record.payment, record.sameAs);
    return builder.takeBlocks();
}

} // namespace countersign::matching
