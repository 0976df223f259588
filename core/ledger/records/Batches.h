#pragma once

#include "core/ledger/records/SourceFile.h"
#include "core/matching/IndexBlock.h"

namespace countersign::ledger {

/// Lines on their way into the ledger. They may be given verdicts, but must stay as they were read.
struct NewLines {
    /// `records` have the ids that follow the last stored one.
    static NewLines of(QList<PaymentRecord> records);

    QList<PaymentRecord> records;
    QList<matching::IndexBlock> index;
    RowsSeal seal;
};

struct NewBatch {
    BatchId id = 0;
    SourceFile source;
    /// Equal for files that hold the same payments.
    QString fingerprint;
    BatchId revises = 0;
    bool withModel = false;
    QList<Message> notices;
    NewLines lines;
};

/// Stores the batch, sets each record's `verdict`, and returns the event that brought it in.
Result<Event> insertBatch(Ledger &ledger, NewBatch &batch);

/// Adds a line that the model read to its batch, with its verdict.
Result<void> insertModelReadLine(Ledger &ledger, NewLines &line);

Result<void> withdrawBatch(Ledger &ledger, BatchId batch, const Message &why, BatchId replacedBy);

/// What replaced each batch that does not stand. Zero for one that was withdrawn.
Result<QMap<BatchId, BatchId>> replacements(Ledger &ledger);
/// The batch itself, or the last of those that replaced it.
BatchId latestBatchOf(BatchId batch, const QMap<BatchId, BatchId> &replacedBy);

/// Zero if no batch that stands has it.
Result<BatchId> batchWithFingerprint(Ledger &ledger, const QString &fingerprint);

/// Of the batches that stand and came from a file with this SHA-256.
Result<QMap<BatchId, QString>> fingerprintsOfFile(Ledger &ledger, const QString &sha256);

/// The event that brought the batch in. Fails with ErrorCode::NotFound.
Result<Event> batchEvent(Ledger &ledger, BatchId batch);

/// The batch's details as that event gives them, with nothing counted yet.
Result<BatchSummary> summaryFrom(const Event &event);

Result<Batch> loadBatch(Ledger &ledger, BatchId batch);

/// Newest first, or only the one that is named.
Result<QList<BatchSummary>> batchSummaries(Ledger &ledger, BatchId only = 0);
/// Less those that the model has read since.
Result<QList<UnreadableRow>> stillUnreadable(Ledger &ledger, const Event &brought);

} // namespace countersign::ledger
