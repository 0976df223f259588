#pragma once

#include "core/matching/IndexBlock.h"

namespace countersign::matching {

/// How much a payment counts for when others are checked.
enum class Standing : quint8 {
    Settled,    ///< Approved, or history: it can be an original, and it teaches the vendor's habits.
    PaidAnyway, ///< Held or rejected, but history shows it as paid. It counts as history does.
    Held,       ///< It can be an original, but vouches for nothing.
    Void,       ///< Rejected or returned.
};

/// One payment in a KnownPayments. It is valid until a block is added or removed.
struct Indexed {
    const IndexBlock *block = nullptr;
    const IndexVendor *vendor = nullptr;
    const IndexEntry *entry = nullptr;
    Standing *standing = nullptr;

    const IndexEntry *operator->() const { return entry; }
    PaymentId id() const { return block->firstId() + entry->offset; }
    BatchId batch() const { return block->batch(); }
    Money amount() const { return {entry->amount, entry->currency}; }
    bool isCurrencyAssumed() const { return block->assumedCurrencies.contains(entry->currency); }
    QDate date() const { return QDate::fromJulianDay(entry->date); }
    QString vendorName() const { return block->nameOf(*vendor); }
    QByteArrayView reference() const { return block->referenceOf(*entry); }
    QByteArrayView looseReference() const { return block->looseReferenceOf(*entry); }
    std::span<const IndexNumber> numbers() const { return block->numbersOf(*entry); }
    /// The hash of its transfer id, or zero.
    quint32 transferId() const
    {
        const std::span<const IndexNumber> all = numbers();
        return !all.empty() && all.front().role == IndexNumber::TransferId ? all.front().hash : 0;
    }
    /// The invoice date if there is one, or else the payment's, as a Julian day.
    qint32 day() const { return entry->invoiceDate != 0 ? entry->invoiceDate : entry->date; }
};

/// The payments of one vendor in one block.
struct VendorSlice {
    const IndexBlock *block;
    const IndexVendor *vendor;
    Standing *standings;

    template <typename Visitor>
    void forEach(Visitor &&visit) const
    {
        for (const IndexEntry &entry : block->entriesOf(*vendor))
            visit(Indexed{block, vendor, &entry, standings + entry.offset});
    }
};

/// Every payment of the imports and batches that stand, in memory.
class KnownPayments
{
public:
    /// Blocks come in order of id. Their payments start out as settled.
    void add(IndexBlock block, const QList<Currency> &assumedCurrencies);
    void setStanding(PaymentId id, Standing standing);

    /// In order of block.
    std::vector<VendorSlice> slices();

private:
    struct Part {
        IndexBlock block;
        std::vector<Standing> standings;
    };

    std::vector<Part> m_parts;
};

Standing standingOf(const PaymentRecord &record);

} // namespace countersign::matching
