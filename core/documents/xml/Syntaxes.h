#pragma once

#include "core/intake/common/XmlStream.h"
#include "core/payments/Invoice.h"

namespace countersign::documents {

using intake::XmlElement;

/// Each is in the file of its name.
Invoice invoiceInUbl(const XmlElement &root);
/// Also ZUGFeRD 1, which has other names for the same.
Invoice invoiceInCii(const XmlElement &root);
QList<Invoice> invoicesInFatturaPa(const XmlElement &root);

/// In the invoice's currency. Empty for an element that is missing, or that is no exact amount.
std::optional<Money> sumIn(const XmlElement &element, const Invoice &invoice);
/// Empty if none of them is there.
std::optional<Money> sumOfAll(const std::vector<const XmlElement *> &elements, const Invoice &invoice);
QDate dayIn(const XmlElement &element);
void addAccount(Invoice &invoice, const QString &written);
void setPayee(Invoice &invoice, const QString &name);
/// After the sums are set, since a note may speak of a part that they deduct.
void readNotes(Invoice &invoice, const std::vector<const XmlElement *> &notes);

/// By the code lists UNTDID 1001 and 4461, which UBL and CII share.
void setType(Invoice &invoice, const QString &code, const QString &precedingNumber);
bool areAllCollected(const std::vector<const XmlElement *> &meansCodes);

} // namespace countersign::documents
