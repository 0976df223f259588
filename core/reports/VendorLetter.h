#pragma once

#include "core/payments/RecoveryCase.h"

namespace countersign::reports {

/// Lists both payments, and asks for a refund or a credit note. Plain text, in the user's language.
QString letterToVendor(const RecoveryCase &one);

} // namespace countersign::reports
