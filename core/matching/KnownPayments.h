#pragma once

#include "core/matching/IndexBlock.h"
#include <QSet>

namespace countersign::matching {

class VendorResolver;

/// How much a payment counts for when others are checked.
enum class Standing : quint8 {
    Settled,         ///< Approved, or history: it can be an original, and it teaches the vendor's habits.
    PaidAnyway,      ///< Held or rejected, but history shows it as paid. It counts as history does.
    Held,            ///< It can be an original, but vouches for nothing.
    MaybeShownAgain, ///< History that an earlier import may show too. It can be an original, and teaches its
                     ///< account.
    ShownAgain,      ///< History that an earlier import shows too. It only teaches its account.
    Void,            ///< Rejected or returned.
};

/// One payment in a KnownPayments. It is valid until a block is added or removed.
struct Indexed {
    const IndexBlock *block = nullptr;
    const IndexVendor *vendor = nullptr;
    const IndexEntry *entry = nullptr;
    Standing *standing = nullptr;

    const IndexEntry *operator->() const { return entry; }
    bool operator==(const Indexed &other) const { return entry == other.entry; }
    PaymentId id() const { return block->firstId() + entry->offset; }
    BatchId batch() const { return block->batch(); }
    Money amount() const { return {entry->amount, entry->currency}; }
    /// The same for the payments of one import, or of one batch.
    qint64 source() const { return batch() - block->source.import; }
    quint64 row() const { return block->rowOf(*entry); }
    bool isLive() const { return *standing < Standing::ShownAgain; }
    /// It is paid or approved.
    bool isTrusted() const { return *standing <= Standing::PaidAnyway; }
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

    Indexed at(const IndexEntry &entry) const { return {block, vendor, &entry, standings + entry.offset}; }

    template <typename Visitor>
    void forEach(Visitor &&visit) const
    {
        for (const IndexEntry &entry : block->entriesOf(*vendor))
            visit(at(entry));
    }
};

/// One family's part of the index, and those of its payments that are to be checked.
struct VendorWork {
    std::vector<VendorSlice> slices;
    std::vector<Indexed> lines;
};

/// For each family of vendors that has payments in the batch which `isLine` picks. Zero stands for all
/// batches and history.
std::vector<VendorWork> workByVendor(std::span<const VendorSlice> slices, BatchId batch,
                                     const std::function<bool(const Indexed &)> &isLine);

/// Every payment of the imports and batches that stand, in memory.
class KnownPayments
{
public:
    /// Blocks come in order of id. Their payments start out as settled.
    void add(IndexBlock block, const IndexSource &source);
    void setStanding(PaymentId id, Standing standing);
    /// Their rows can still be originals, but vouch for nothing.
    void distrust(const QSet<ImportId> &imports);
    void distrust(const QList<PaymentId> &rows);

    /// Gives each name and number its vendor. Until then, each name is a vendor.
    void resolveVendors(const VendorResolver &resolver);

    /// In order of block. Of the blocks that `pick` chooses, if it is given.
    std::vector<VendorSlice> slices(const std::function<bool(const IndexBlock &)> &pick = {});

private:
    struct Part {
        IndexBlock block;
        std::vector<Standing> standings;
        std::vector<IndexVendor> vendors;
    };

    /// Null for a payment that does not stand.
    Standing *standingAt(PaymentId id);

    std::vector<Part> m_parts;
};

Standing standingOf(const PaymentRecord &record);

} // namespace countersign::matching
