#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/Vendor.h"

namespace countersign::reports {

Json toJson(const Vendor &vendor);
Json toJson(const MasterChange &change);
Json toJson(const RegisterFinding &finding);

} // namespace countersign::reports
