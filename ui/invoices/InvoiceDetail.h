#pragma once

#include "core/review/invoices/Invoices.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Painting.h"

namespace countersign::ui {

Chip chipOf(review::InvoiceStanding::State state);

/// The invoice beside its page, with the payments that are matched to it.
QWidget *invoiceDetail(ScreenContext &context, const review::InvoiceStanding &standing,
                       const QList<PaymentRecord> &payments);

} // namespace countersign::ui
