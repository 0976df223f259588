#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Proposal.h"

/// The JSON that scripts rely on. Fields may be added, but none renamed or removed.
namespace countersign::reports {

/// Those that each payment is matched to.
using InvoiceIds = QHash<PaymentId, QList<qint64>>;

Json dayOrNull(QDate date);
Json toJson(const Totals &totals);
Json toJson(const Tally &tally);
Json toJson(const Payment &payment);
Json toJson(const PaymentRecord &record);
Json toJson(const UnreadableRow &row);
Json toJson(const Proposal &proposal);
Json toJson(const BatchSummary &summary);
Json toJson(const Batch &batch);
/// The same as a line of text. It is written in parts on all cores, so a large batch is never one tree in
/// memory.
QByteArray toJsonText(const Batch &batch, const InvoiceIds &invoices);

template <typename T>
Json toJson(const QList<T> &values);

} // namespace countersign::reports
