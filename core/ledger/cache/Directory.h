#pragma once

#include "core/ledger/Ledger.h"
#include "core/matching/VendorDirectory.h"

namespace countersign::ledger {

/// How fresh a directory must be. Making one reads the whole index, which a decision need not wait for.
enum class Freshness {
    Exact,
    OfNames, ///< It has every payment and every vendor, but perhaps not the latest verdicts.
};

/// A connection keeps the last one for as long as it will do.
Result<std::shared_ptr<const matching::VendorDirectory>>
loadDirectory(Ledger &ledger, Freshness freshness = Freshness::Exact);

/// In the order of `ids`.
Result<QList<Vendor>> describeVendors(Ledger &ledger, const matching::VendorDirectory &directory,
                                      const QList<VendorId> &ids);

} // namespace countersign::ledger
