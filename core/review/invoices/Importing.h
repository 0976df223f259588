#pragma once

#include "core/payments/Invoice.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// An invoice of which code could not read everything, with the text of its pages.
struct InvoiceWithGaps {
    /// Zero for one that is not kept.
    InvoiceId id = 0;
    Invoice invoice;
    QString text;
};

struct InvoiceImport {
    /// These two count invoices, of which a document may have several.
    int added = 0;
    int alreadyLoaded = 0;
    QList<UnreadableDocument> unreadable;
    int newlyHeld = 0;
    QList<InvoiceWithGaps> withGaps;
    bool skipsCodes = false;

    QStringList warnings() const;
};

/// Reads a document, and stores nothing. Each has its text if it has gaps.
Future<QList<InvoiceWithGaps>> readInvoices(const QString &path);

/// Keeps the documents among these files, and in these folders with those below them. It stores up to 1,000
/// at a time, and checks the payments that have not left against them. What is stored stays if it is stopped.
Future<InvoiceImport> importInvoices(Workspace &workspace, const QStringList &paths,
                                     std::stop_token stop = {});
/// The same on the caller's thread, which waits for the workspace.
Result<InvoiceImport> importInvoicesNow(Workspace &workspace, const QStringList &paths,
                                        const std::stop_token &stop,
                                        const std::function<void(qsizetype done, qsizetype total)> &progress);

/// Its name, its size and its hash.
Document documentOf(const QString &path, const QByteArray &bytes);
Result<QByteArray> readDocumentFile(const QString &path);

} // namespace countersign::review
