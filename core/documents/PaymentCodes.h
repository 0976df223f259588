#pragma once

#include "core/payments/Invoice.h"

namespace countersign::documents {

/// From the text of a Swiss QR-bill's code or of an EPC code. Empty for any other.
std::optional<Invoice> invoiceInCode(const QString &text);

} // namespace countersign::documents
