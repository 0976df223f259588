#pragma once

#include "core/payments/RecoveryCase.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Opens a case for the duplicate, or dismisses it.
void askToRecover(ScreenContext &context, const PaymentRecord &duplicate, RecoveryCase::State wanted);
/// Asks what came back, and offers the vendor's credits since.
void askWhatCameBack(ScreenContext &context, const RecoveryCase &one);
/// The letter can be edited, and then copied or saved.
void showLetter(ScreenContext &context, const RecoveryCase &one);

} // namespace countersign::ui
