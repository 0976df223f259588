#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/events/Seal.h"
#include "core/matching/IndexBlock.h"

namespace countersign::ledger {

/// The part of an event's payload that vouches for the payments that it brought.
class RowsSeal
{
public:
    /// Records and blocks each come in order of id.
    void add(const PaymentRecord &record);
    void add(const matching::IndexBlock &block, ImportId import);
    void addBlock(PaymentId firstId, BatchId batch, ImportId import, const QByteArray &bytes);

    /// {"first", "count", "sha256", "index_sha256"}
    Json finish();

private:
    Seal m_rows;
    Seal m_blocks;
    PaymentId m_first = 0;
    qint64 m_count = 0;
};

/// Stores new payments as they stand, with their index. `import` is zero for a batch's lines.
Result<void> insertPayments(Ledger &ledger, std::span<const PaymentRecord> records,
                            const QList<matching::IndexBlock> &index, ImportId import);

/// Writes all that can change of a payment. Only PaymentChanges calls it, after appending the events.
Result<void> updatePayments(Ledger &ledger, const QList<PaymentRecord> &records);

Result<void> insertUnreadable(Ledger &ledger, EventId source, const QList<UnreadableRow> &rows);
Result<QList<UnreadableRow>> unreadableRows(Database &database, EventId source);

/// The columns that paymentFrom() takes, of the table named `p`. Findings are not among them.
QString paymentColumns();
/// Empty if a value is not one that we write.
std::optional<PaymentRecord> paymentFrom(Row &row);

} // namespace countersign::ledger
