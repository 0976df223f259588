#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Policy.h"

namespace countersign::reports {

/// Paper travels, so it gives times in UTC.
QString utcText(const QDateTime &time);
QString countText(qint64 count);
/// The title and the value of each.
QList<QStringList> settingRows(const QList<PolicySetting> &settings);
/// Empty while it is held.
QString deciderOf(const PaymentRecord &record);
/// The status, and what has happened since.
QString standingOf(const PaymentRecord &record);

} // namespace countersign::reports
