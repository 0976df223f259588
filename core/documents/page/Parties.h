#pragma once

#include "core/documents/page/Layout.h"
#include "core/payments/BankAccount.h"

/// Who a page is from, and where it asks to be paid.
namespace countersign::documents {

/// Without those that the page calls the reader's own.
QList<BankAccount> sellersAccountsOn(const Layout &layout);

/// These are empty unless they are certain.
QString sellerOn(const Layout &layout);
QString sellersVatIdOn(const Layout &layout);
QString payeeOn(const Layout &layout);
QString paymentReferenceOn(const Layout &layout);

/// For PrintedClues::names.
QString namesOn(const Layout &layout);

} // namespace countersign::documents
