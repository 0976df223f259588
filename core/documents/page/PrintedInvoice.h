#pragma once

#include "core/base/Result.h"
#include "core/documents/page/Layout.h"
#include "core/payments/Invoice.h"

namespace countersign::documents {

/// Fails with ErrorCode::Refused if the page calls itself something else, such as a quotation, and with
/// ErrorCode::Unreadable if nothing on it is an invoice's.
Result<Invoice> invoiceOn(const Layout &layout);

/// The officer reads the page while the checks read the XML, so this notes where the two differ.
void holdAgainstPage(Invoice &fromXml, const Layout &layout);

/// The page gives what a payment code lacks, and is held against the rest.
void completeFromPage(Invoice &fromCode, const Layout &layout);

/// Whether a value that a model proposes for a field of the JSON stands in the text.
bool standsIn(const QString &text, const QString &field, const QString &value);

} // namespace countersign::documents
