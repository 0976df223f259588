#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Invoice.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// An invoice, and how far it is paid.
struct InvoiceStanding {
    enum State {
        Open,
        Held, ///< A payment for it waits for an officer.
        PartlyPaid,
        Settled,
    };

    KeptInvoice kept;
    State state = Open;
    /// After what is paid or approved, and negative for a credit. Empty if its sum is not known.
    std::optional<Money> owed;
    QList<PaymentId> payments;
    /// The copy that counts for this debt, if that is another.
    InvoiceId sameDebtAs = 0;
};

struct InvoiceList {
    /// The newest first.
    QList<InvoiceStanding> invoices;
    QList<UnreadableDocument> unreadable;
    /// Each debt once, where its currency is certain.
    Totals owed;
};

/// The stable spelling that scripts see.
QString nameOf(InvoiceStanding::State state);
QString titleOf(InvoiceStanding::State state);

Future<InvoiceList> listInvoices(Workspace &workspace);

/// A payment that is matched to none is left out.
using InvoicesByPayment = QHash<PaymentId, QList<KeptInvoice>>;
Result<InvoicesByPayment> invoicesOf(ledger::Ledger &ledger, const QList<PaymentRecord> &payments);
Future<InvoicesByPayment> matchInvoices(Workspace &workspace, const QList<PaymentRecord> &payments);

} // namespace countersign::review
