#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Investigation.h"

namespace countersign::reports {

/// The payload of the event that keeps it, and the way back. The event itself has the payment, time and
/// actor.
Json recordOf(const Investigation &investigation);
Investigation investigationFrom(const Json &record);

/// For scripts: our report with how it came about, or one in a user's schema with nothing added.
Json reportOf(const Investigation &investigation);

} // namespace countersign::reports
