#pragma once

#include "core/ledger/Ledger.h"

namespace countersign::ledger {

/// Oldest first. The condition may end with an order and a limit, which then choose the events.
Result<QList<ChainedEvent>> chainedWhere(Ledger &ledger, const QString &condition,
                                         const QVariantList &arguments = {});

} // namespace countersign::ledger
