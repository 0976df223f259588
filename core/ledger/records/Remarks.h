#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/Payee.h"
#include "core/payments/Remark.h"

namespace countersign::ledger {

struct VendorRemark {
    Remark remark;
    PayeeKeys vendor;
};

/// Every note, and every officer's rejection that stands, the latest first. Those in batches that were
/// replaced or withdrawn are among them. Notes of format 3 are not, since their authors were promised that no
/// model would see them. A connection keeps the list until there is another.
Result<QList<VendorRemark>> allRemarks(Ledger &ledger);

} // namespace countersign::ledger
