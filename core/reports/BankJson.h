#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Alarm.h"
#include "core/payments/RecoveryCase.h"

namespace countersign::reports {

Json toJson(const Alarm &alarm);
/// Adds the alarms as "alarms", and the questions among them as "to_match".
void putAlarms(Json &object, const QList<Alarm> &alarms);

Json toJson(const RecoveryCase &one);

} // namespace countersign::reports
