#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Import.h"
#include "core/payments/Proposal.h"
#include "core/payments/RecoveryCase.h"
#include "core/review/imports/ImportReport.h"
#include "core/review/sources/Intake.h"

namespace countersign::review {

/// Loads payments already made, from all of the inputs or none.
Future<ImportReport> importHistory(Workspace &workspace, const QList<Input> &inputs,
                                   std::stop_token stop = {});

/// The same, but a table is taken for the bank's statement too. The banks' own formats are reconciled by
/// either.
Future<ImportReport> importFromBank(Workspace &workspace, const QList<Input> &inputs,
                                    std::stop_token stop = {});

/// Newest first.
Future<QList<Import>> listImports(Workspace &workspace);

/// Takes an import back. Rows that another import also holds stay.
Future<Proposed> undoImport(Workspace &workspace, ImportId import, const QString &reason);

struct LikelyDuplicate {
    PaymentRecord duplicate;
    PaymentRecord original;
    Finding finding;
    /// Empty until an officer has taken it up.
    std::optional<RecoveryCase::State> recovery;
};

struct HistoryScan {
    /// By likelihood times amount. Each finding's score is its likelihood.
    QList<LikelyDuplicate> duplicates;
    /// Without the cases that are closed.
    Totals recoverable;
    qint64 scanned = 0;
};

/// Looks for duplicates among payments that were already made. Stores nothing.
Future<HistoryScan> scanHistory(Workspace &workspace, std::stop_token stop = {});

Result<HistoryScan> scanWithin(Session &session);

namespace acts {
Result<Proposed> trustImport(Session &session, ImportId import, const QString &why);
/// Reads files first, and returns the work that is left.
Result<Workspace::Work<Proposed>> prepareUndo(Session &session, ImportId import, const QString &why);
} // namespace acts

} // namespace countersign::review
