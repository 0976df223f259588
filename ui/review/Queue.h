#pragma once

#include "core/review/Browsing.h"

namespace countersign::ui {

/// The cases that need an officer, riskiest first, among the payments that have `filter` in a field or in a
/// finding's title. Lines that only wait for the model are left out: a banner deals with them all at once.
review::Future<QList<review::Case>> loadQueue(review::Workspace &workspace, const QString &filter);

/// It still needs a decision.
bool isOpen(const PaymentRecord &record);

/// Nothing speaks against it but an amount that is usual for its vendor.
bool isRoutine(const PaymentRecord &record);

} // namespace countersign::ui
