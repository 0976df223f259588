#pragma once

#include "core/ledger/Ledger.h"
#include "core/matching/invoices/InvoiceBook.h"

namespace countersign::ledger {

/// A connection keeps it for as long as no invoice is added.
Result<std::shared_ptr<const matching::InvoiceBook>> loadInvoiceBook(Ledger &ledger);

/// The event for a document whose invoices take the ids from `first` on. Its bytes must be attached.
Event eventThatKeeps(const Document &document, const QList<Invoice> &invoices, InvoiceId first);
Event eventOfUnreadable(const UnreadableDocument &unreadable);
/// `pages` is the SHA-256 of an attachment.
Event eventOfScan(const Document &document, const QString &pages);
Event eventOfProposal(InvoiceId invoice, const ProposedValues &values, const QString &model);
Event eventThatAttaches(const Document &document, const PaymentRecord &payment);

/// Those that no later import could read either, nor a file of the same name.
Result<QList<UnreadableDocument>> unreadableDocuments(Ledger &ledger);
/// What eventOfScan() kept. Empty for a document that is no scan.
Result<QByteArray> scanOf(Ledger &ledger, const Document &document);
/// With those of the lines that it replaces.
Result<QList<Document>> attachmentsOf(Ledger &ledger, const PaymentRecord &payment);

} // namespace countersign::ledger
