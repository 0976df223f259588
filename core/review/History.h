#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Import.h"
#include "core/payments/Proposal.h"
#include "core/review/sources/Intake.h"

namespace countersign::review {

struct ImportReport {
    /// One for each file that was stored.
    QList<ImportId> imports;
    int added = 0;
    /// Rows that the ledger had already, as history or as payments that it approved.
    int alreadyLoaded = 0;
    /// Those of them that marked an approved payment as paid.
    int confirmed = 0;
    /// Held or rejected payments that the history shows to have been paid.
    QList<PaymentRecord> paidWithoutApproval;
    QList<UnreadableRow> unreadable;
    QStringList warnings;
    /// Under four eyes, new rows stop duplicates at once, but vouch for nothing until a second person agrees.
    QList<Proposal> proposed;
};

/// Loads payments already made, from all of the inputs or none.
Future<ImportReport> importHistory(Workspace &workspace, const QList<Input> &inputs,
                                   std::stop_token stop = {});

struct ReadInput;
/// The same for one input, within another use case.
Result<void> importWithin(Session &session, const ReadInput &read, ImportReport &total);

/// Newest first.
Future<QList<Import>> listImports(Workspace &workspace);

/// Takes an import back. Rows that another import also holds stay.
Future<Proposed> undoImport(Workspace &workspace, ImportId import, const QString &reason);

struct LikelyDuplicate {
    PaymentRecord duplicate;
    PaymentRecord original;
    Finding finding;
};

struct HistoryScan {
    /// By likelihood times amount. Each finding's score is its likelihood.
    QList<LikelyDuplicate> duplicates;
    Totals recoverable;
    qint64 scanned = 0;
};

/// Looks for duplicates among payments that were already made. Stores nothing.
Future<HistoryScan> scanHistory(Workspace &workspace, std::stop_token stop = {});

namespace acts {
Result<Proposed> trustImport(Session &session, ImportId import, const QString &why);
/// Reads files first, and returns the work that is left.
Result<Workspace::Work<Proposed>> prepareUndo(Session &session, ImportId import, const QString &why);
} // namespace acts

} // namespace countersign::review
