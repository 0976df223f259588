#pragma once

#include "core/base/Result.h"
#include "core/checks/common/Line.h"
#include <stop_token>

namespace countersign::checks {

struct PaidTwice {
    PaymentId payment = 0;
    Finding finding;
};

/// Looks for duplicates among all settled payments.
Result<QList<PaidTwice>> scanForDuplicates(KnownPayments &index, const Policy &policy,
                                           const std::stop_token &stop);

} // namespace countersign::checks
