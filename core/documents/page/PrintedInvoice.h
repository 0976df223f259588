#pragma once

#include "core/documents/page/Layout.h"
#include "core/payments/Invoice.h"

namespace countersign::documents {

/// Empty if nothing on the page says that it is an invoice, or if it has no sum and no number.
std::optional<Invoice> invoiceOn(const Layout &layout);

/// The officer reads the page while the checks read the XML, so this notes where the two differ.
void holdAgainstPage(Invoice &fromXml, const Layout &layout);

/// The page gives what a payment code lacks, and is held against the rest.
void completeFromPage(Invoice &fromCode, const Layout &layout);

/// Whether a value that a model proposes for a field of the JSON stands in the text.
bool standsIn(const QString &text, const QString &field, const QString &value);

} // namespace countersign::documents
