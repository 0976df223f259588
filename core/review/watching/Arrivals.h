#pragma once

#include "core/review/History.h"
#include "core/review/invoices/Importing.h"

namespace countersign::review {

/// What became of a file in a watched folder.
struct Arrival {
    enum Kind {
        Run,
        Statement,
        Invoice,
        Known,    ///< The ledger has it, or wrote it.
        Question, ///< It waits for an officer, who has to say how it is read or what it is.
        Unreadable,
    };

    QString path;
    Kind kind = Known;
    /// The question, or the fault.
    QString message;
    BatchSummary batch;
    ImportReport report;
    InvoiceImport invoices;
};

/// The stable spelling that scripts see.
QString nameOf(Arrival::Kind kind);

/// Reviews a run, reconciles one of the bank's files, or keeps an invoice. It asks nothing and releases
/// nothing, and fails only where another try may succeed. It waits for the workspace, so call it in the
/// background.
Result<Arrival> takeArrival(Workspace &workspace, const QString &path, bool withModel);

} // namespace countersign::review
