#pragma once

#include "core/payments/Invoice.h"

class QWidget;

namespace countersign::ui {

/// What was read of an invoice, field by field. With a payment, the sum and the accounts say whether they are
/// its.
QWidget *factsOfInvoice(const KeptInvoice &kept, const std::optional<Payment> &payment = {});

/// An invoice in XML, set as it would be on paper.
QWidget *sheetOfInvoice(const Invoice &invoice);

} // namespace countersign::ui
