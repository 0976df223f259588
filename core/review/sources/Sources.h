#pragma once

#include "core/intake/SourceCells.h"
#include "core/ledger/records/SourceFile.h"
#include "core/review/sources/Input.h"
#include "core/review/workspace/Session.h"

namespace countersign::review {

/// The policy's currency, today's date and the answers that the workspace remembers.
Result<intake::ReadOptions> readOptions(Session &session, const Input &input, intake::Purpose purpose);

/// An input that has been read.
struct ReadInput {
    intake::Reading reading;
    ledger::SourceFile source;
    /// The officer gave answers for it.
    bool wasAnswered = false;
    bool isFromBank = false;
};

/// Reads on another thread, and calls `meanwhile` on this one.
Result<ReadInput> readInput(Session &session, const Input &input, intake::Purpose purpose,
                            const std::function<void()> &meanwhile = {});

/// Keeps the officer's answers for the next file with the same header.
Result<void> rememberAnswers(ledger::Ledger &ledger, const ReadInput &read);

/// The options that read a stored file as it was read before.
intake::ReadOptions optionsOf(const ledger::SourceFile &source, intake::Purpose purpose);

/// Reads the batch's file again, as this version reads it.
Result<intake::Reading> readAgain(Session &session, BatchId batch);

/// For each payment of a run's file, or of the batch's.
Result<QList<intake::UnreadCells>> unreadCellsOf(const ledger::SourceFile &source);
Result<QList<intake::UnreadCells>> unreadCellsOf(ledger::Ledger &ledger, BatchId batch);

/// The run or the history that a payment came from.
Result<ledger::SourceFile> fileOf(ledger::Ledger &ledger, const PaymentRecord &record);

/// The rows that these lines of one file came from. A line whose row this version cannot find has none.
Result<QHash<PaymentId, intake::SourceRow>> sourceRowsOf(ledger::Ledger &ledger,
                                                         const QList<PaymentRecord> &lines);

} // namespace countersign::review
