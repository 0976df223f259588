#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// What else the payment's vendor was paid, in a sentence and as a timeline. It loads them itself,
/// and then calls `filled`.
QWidget *vendorCard(ScreenContext &context, const PaymentRecord &record, const Action &filled);

} // namespace countersign::ui
