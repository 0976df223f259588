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
    /// RowsSeal's JSON.
    QByteArray seal;
};

struct NewBatch {
    BatchId id = 0;
    SourceFile source;
    /// Equal for files that hold the same payments.
    QString fingerprint;
    BatchId revises = 0;
    bool withModel = false;
    QStringList notices;
    NewLines lines;
};

/// Stores the batch, sets each record's `verdict`, and returns the event that brought it in.
Result<Event> insertBatch(Ledger &ledger, NewBatch &batch);

/// Adds a line that the model read to its batch, with its verdict.
Result<void> insertModelReadLine(Ledger &ledger, NewLines &line);

Result<void> withdrawBatch(Ledger &ledger, BatchId batch, const QString &reason, BatchId replacedBy);

/// Zero if no batch that stands has it.
Result<BatchId> batchWithFingerprint(Ledger &ledger, const QString &fingerprint);

/// The event that brought the batch in. Fails with ErrorCode::NotFound.
Result<Event> batchEvent(Ledger &ledger, BatchId batch);

/// The batch's details as that event gives them, with nothing counted yet.
BatchSummary summaryFrom(const Event &event);

Result<Batch> loadBatch(Ledger &ledger, BatchId batch);

/// Newest first.
Result<QList<BatchSummary>> batchSummaries(Ledger &ledger);

} // namespace countersign::ledger
