#pragma once

#include "core/matching/IndexBlock.h"

#include <QHash>

namespace countersign::matching {

/// Packs payments with consecutive ids into blocks.
class IndexBuilder
{
public:
    /// `batch` is zero for history.
    IndexBuilder(PaymentId firstId, BatchId batch) : m_firstId(firstId), m_batch(batch) {}

    /// `sameAs` is that of its PaymentRecord.
    void add(const Payment &payment, PaymentId sameAs = 0);
    QList<IndexBlock> takeBlocks();

private:
    /// What a memo, or a statement's text, says. Most come again and again.
    struct Remittance {
        quint32 hash = 0;
        bool namesPeriod = false;
        bool namesReminder = false;
        std::vector<IndexNumber> numbers;
    };

    quint16 placeOfVendor(const Payment &payment);
    const Remittance &remittanceIn(const QString &text);
    void addReference(IndexEntry &entry, const Payment &payment);
    void addNumbers(const IndexEntry &entry, const Payment &payment);
    void closeBlock();

    PaymentId m_firstId;
    BatchId m_batch;
    QList<IndexBlock> m_blocks;

    // Of the open block, in order of id. A number names its entry by its offset until the block is closed.
    std::vector<IndexVendor> m_vendors;
    std::vector<IndexEntry> m_entries;
    std::vector<quint16> m_vendorOfEntry;
    std::vector<quint64> m_rows;
    std::vector<IndexNumber> m_numbers;
    QByteArray m_text;
    QHash<std::pair<QString, QString>, quint16> m_placeOfVendor;
    QHash<QString, Remittance> m_remittances;
};

/// As many blocks as the records need.
QList<IndexBlock> indexOf(std::span<const PaymentRecord> records);

} // namespace countersign::matching
