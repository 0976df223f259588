#pragma once

#include "core/ledger/IndexBlock.h"
#include "core/ledger/SourceFile.h"

namespace countersign::ledger {

struct NewBatch {
    BatchId id = 0;
    SourceFile source;
    /// Equal for files that hold the same payments.
    QString fingerprint;
    BatchId revises = 0;
    bool withModel = false;
    QStringList notices;
    /// With the ids that follow the last stored one, and their verdicts.
    QList<PaymentRecord> records;
    QList<IndexBlock> index;
};

/// Stores the batch, sets each record's `verdict`, and returns the event that brought it in.
Result<Event> insertBatch(Ledger &ledger, NewBatch &batch);

/// Adds a line that the model read to its batch, with its verdict.
Result<void> insertModelReadLine(Ledger &ledger, PaymentRecord &record, const IndexBlock &index);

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
