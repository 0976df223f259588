#pragma once

#include "core/base/Result.h"
#include "core/payments/Invoice.h"

#include <stop_token>

namespace countersign::documents {

/// By its start alone. It may be within a signed .p7m file.
bool isInvoiceXml(const QByteArray &bytes);

/// UBL, CII or FatturaPA. A signature around it is not checked.
Result<QList<Invoice>> invoicesInXml(const QByteArray &bytes, const std::stop_token &stop);

} // namespace countersign::documents
