#pragma once

#include "core/checks/common/Line.h"
#include <QSet>

namespace countersign::checks {

using Cancelled = QSet<const IndexEntry *>;

/// The vendor's payments that a credit note has cancelled. Each credit that is paid or approved cancels one
/// earlier payment of its amount: the one that it names or, if it names no invoice, the last.
Cancelled paymentsCancelled(const VendorHistory &vendor, const Viewpoint &viewpoint);

} // namespace countersign::checks
