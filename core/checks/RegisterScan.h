#pragma once

#include "core/checks/sanctions/Screen.h"
#include "core/payments/Vendor.h"

namespace countersign::checks {

/// The vendors that any of their names puts on a list.
QList<RegisterFinding> screenVendors(const QList<Vendor> &vendors, const SanctionsScreen &screen);

/// Audits the whole register. The gravest kinds come first.
QList<RegisterFinding> scanRegister(const QList<Vendor> &vendors, const StaffAccounts &staff,
                                    const SanctionsScreen &screen);

} // namespace countersign::checks
