#pragma once

#include "ui/context/ScreenContext.h"
#include "ui/widgets/Painting.h"

namespace countersign::ui {

Chip chipOf(const Alarm &alarm);

/// The payments that alarmDetail() shows.
QList<PaymentId> paymentsOf(const Alarm &alarm);

/// What was paid beside what was approved, what to do now, and the ways to close it.
QWidget *alarmDetail(ScreenContext &context, const Alarm &alarm, const QList<PaymentRecord> &records);

} // namespace countersign::ui
