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
    quint32 memo;
    /// Julian days. Zero for no invoice date.
    qint32 date;
    qint32 invoiceDate;
    Currency currency;
    /// The reference as written, followed by its loose form.
    quint32 referenceStart;
    quint16 referenceSize;
    quint16 looseSize;
    /// The payment's id, less the block's first.
    quint16 offset;
    /// A row of history that only shows a reviewed payment as paid.
    quint16 isEcho;
};

/// The entries of one spelling of one vendor.
struct IndexVendor {
    /// The hash of keys::plain().
    quint64 key;
    VendorId id;
    quint32 firstEntry;
    quint32 entryCount;
    quint32 nameStart;
    quint16 nameSize;
    quint16 isPlaceholder;
};

/// A number that a payment has besides its reference.
struct IndexNumber {
    enum Role : quint8 {
        Invoice, ///< One of several in its reference, or one that its memo calls an invoice.
        Quoted,  ///< Its memo has it, and it looks like an invoice number.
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

/// Payments with consecutive ids, grouped by vendor, in a form that is used just as it is stored.
/// An SQL index on each compared field would make every review write to pages all over the file.
class IndexBlock
{
public:
    static constexpr qsizetype capacity = 16384;
    /// Any change to what a block holds takes a new one, so that stored blocks are built again.
    static constexpr int version = 1;

    /// Takes at most `capacity` records.
    static IndexBlock of(std::span<const PaymentRecord> records);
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

    /// Those that the block's file did not spell out. They are in its event, and not among the bytes.
    QList<Currency> assumedCurrencies;

    QString nameOf(const IndexVendor &vendor) const;
    /// As it was written, in UTF-8.
    QByteArrayView referenceOf(const IndexEntry &entry) const;
    QByteArrayView looseReferenceOf(const IndexEntry &entry) const;

private:
    QByteArrayView text(quint32 start, quint32 size) const;
    std::span<const IndexNumber> numbersBetween(size_t firstEntry, size_t endEntry) const;

    QByteArray m_bytes;
    PaymentId m_firstId = 0;
    BatchId m_batch = 0;
    std::span<const IndexVendor> m_vendors;
    std::span<const IndexEntry> m_entries;
    /// In order of entry.
    std::span<const IndexNumber> m_numbers;
    QByteArrayView m_text;
};

/// As many blocks as the records need.
QList<IndexBlock> indexOf(std::span<const PaymentRecord> records);

} // namespace countersign::matching
