#pragma once

#include "core/payments/Batch.h"
#include "ui/widgets/Dialog.h"

namespace countersign::ui {

/// Lists what would leave in spite of a grave finding, and the checks that could not run on what would leave.
void addReleaseDoubts(Dialog &dialog, const QList<PaymentRecord> &leaving);

} // namespace countersign::ui
