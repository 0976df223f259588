#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Invoice.h"
#include "core/review/workspace/Workspace.h"

#include <QRectF>

namespace countersign::review {

/// A payment's invoice, or a file that an officer attached to it.
struct PaymentDocument {
    Document document;
    std::optional<KeptInvoice> invoice;
};

/// For each payment in turn, its invoices and then its attachments.
Result<QList<QList<PaymentDocument>>> documentsOfLines(ledger::Ledger &ledger,
                                                       const QList<PaymentRecord> &lines);
Future<QList<QList<PaymentDocument>>> documentsOf(Workspace &workspace, const QList<PaymentId> &payments);

/// Keeps any file with a payment. It decides nothing.
Future<Document> attachFile(Workspace &workspace, PaymentId payment, const QString &path);

/// Writes each as it came, and returns the paths. A file that is there is never replaced.
Result<QStringList> writeDocuments(ledger::Ledger &ledger, const QList<Document> &documents,
                                   const QString &folder);
Future<QStringList> saveDocuments(Workspace &workspace, const QList<Document> &documents,
                                  const QString &folder);

/// A document as it can be shown. With neither a picture nor an invoice, it can only be saved.
struct DocumentPreview {
    /// One page, as a PPM.
    QByteArray picture;
    int page = 0;
    int pageCount = 0;
    /// Where that page shows what was looked for, in fractions of its sides.
    QList<QRectF> marks;
    /// From XML, with all its lines.
    std::optional<Invoice> invoice;
};

struct PreviewRequest {
    PaymentDocument of;
    QStringList lookFor;
    /// By default the first that shows most of what is looked for.
    std::optional<int> page;
};

Future<DocumentPreview> previewDocument(Workspace &workspace, const PreviewRequest &request);

} // namespace countersign::review
