#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Vendor.h"

#include <span>

namespace countersign::matching {

/// What the checks compare of one payment. Each hash is zero when the payment has no such value.
struct IndexEntry {
    qint64 amount;
    quint64 account;
    /// Of keys::looseReference(), for a real reference.
    quint32 reference;
    /// Of keys::mainNumberOf() that reference.
    quint32 mainNumber;
    quint32 memo;
    /// Julian days. Zero for no invoice date.
    qint32 date;
    qint32 invoiceDate;
    Currency currency;
    /// The reference as written, followed by its loose form.
    quint32 referenceStart : 31;
    quint32 memoNamesReminder : 1;
    quint8 referenceSize;
    quint8 looseSize;
    /// The payment's id, less the block's first.
    quint16 offset : 14;
    /// A row of history that only shows a reviewed payment as paid.
    quint16 isEcho : 1;
    quint16 memoNamesPeriod : 1;
};

/// The entries of one spelling and number of one vendor.
struct IndexVendor {
    PayeeKeys payee;
    /// As VendorResolver::Identity. In a block's bytes, both are the key of its name.
    VendorId id;
    VendorId family;
    quint32 firstEntry;
    quint32 entryCount;
    /// Its name, followed by its number.
    quint32 nameStart;
    quint16 nameSize;
    quint16 numberSize;
};

/// A number that a payment has besides its reference.
struct IndexNumber {
    enum Role : quint8 {
        Invoice, ///< One of several in its reference, or one that its memo calls an invoice.
        Quoted,  ///< Its memo or a statement's text has it, and it looks like an invoice number.
        TransferId,
    };

    /// As IndexEntry::reference.
    quint32 hash;
    /// Its entry's place in the block.
    quint16 entry;
    Role role;
    /// The payment names further invoices.
    quint8 isAmongSeveral;
};

/// What the ledger's events say of the file that a block comes from.
struct IndexSource {
    /// Zero for a batch.
    ImportId import = 0;
    /// The hash of its bytes.
    quint64 content = 0;
    /// Its payments may have been given a date that it does not state.
    bool isUndated = false;

    /// As in a bank's file, where next month's rent has the very same row.
    bool hasDatesApartFromRows = false;
    /// A bank's format, whose names end where their field does.
    bool cutsNames = false;
};

/// A block is this, its vendors, its entries, the hashes of their source rows, their further numbers, and
/// then their text.
struct IndexHeader {
    quint32 vendors;
    quint32 entries;
    /// One for each payment in order of id, or none.
    quint32 rows;
    quint32 numbers;
    /// Of the payments' dates.
    qint32 firstDate;
    qint32 lastDate;
};

/// Payments with consecutive ids, grouped by vendor, in a form that is used just as it is stored.
/// An SQL index on each compared field would make every review write to pages all over the file.
class IndexBlock
{
public:
    static constexpr qsizetype capacity = 16384;
    /// Any change to what a block holds takes a new one, so that stored blocks are built again.
    static constexpr int version = 4;

    /// Empty if the bytes are not a well-formed block.
    static std::optional<IndexBlock> fromBytes(QByteArray bytes, PaymentId firstId, BatchId batch);

    const QByteArray &bytes() const { return m_bytes; }
    PaymentId firstId() const { return m_firstId; }
    BatchId batch() const { return m_batch; }
    qsizetype size() const { return qsizetype(m_entries.size()); }

    std::span<const IndexVendor> vendors() const { return m_vendors; }
    std::span<const IndexEntry> entriesOf(const IndexVendor &vendor) const
    {
        return m_entries.subspan(vendor.firstEntry, vendor.entryCount);
    }
    std::span<const IndexNumber> numbersOf(const IndexVendor &vendor) const;
    std::span<const IndexNumber> numbersOf(const IndexEntry &entry) const;
    const IndexEntry &entryOf(const IndexNumber &number) const { return m_entries[number.entry]; }

    /// Zero where none was kept.
    quint64 rowOf(const IndexEntry &entry) const { return m_rows.empty() ? 0 : m_rows[entry.offset]; }
    const IndexHeader &header() const { return m_header; }

    /// It is not among the bytes.
    IndexSource source;

    QString nameOf(const IndexVendor &vendor) const;
    Payee payeeOf(const IndexVendor &vendor) const;
    /// As it was written, in UTF-8.
    QByteArrayView referenceOf(const IndexEntry &entry) const
    {
        return text(entry.referenceStart, entry.referenceSize);
    }
    QByteArrayView looseReferenceOf(const IndexEntry &entry) const
    {
        return text(entry.referenceStart + entry.referenceSize, entry.looseSize);
    }

private:
    QByteArrayView text(quint32 start, quint32 size) const
    {
        return qsizetype(start) + size <= m_text.size() ? m_text.sliced(start, size) : QByteArrayView();
    }
    std::span<const IndexNumber> numbersBetween(size_t firstEntry, size_t endEntry) const;

    QByteArray m_bytes;
    IndexHeader m_header{};
    PaymentId m_firstId = 0;
    BatchId m_batch = 0;
    std::span<const IndexVendor> m_vendors;
    std::span<const IndexEntry> m_entries;
    std::span<const quint64> m_rows;
    /// In order of entry.
    std::span<const IndexNumber> m_numbers;
    QByteArrayView m_text;
};

} // namespace countersign::matching
