#pragma once

#include "core/payments/Payment.h"

/// Values that a row keeps as JSON text.
namespace countersign::ledger {

/// The column `listed`: a payment's listed items and other parties as JSON, or nothing.
QString listedText(const Payment &payment);
/// False if the text is not one that listedText() gives.
bool takeListed(Payment &payment, const QString &text);
/// The column `wording`, and back.
QString wordingText(const Message &message);
Message messageFrom(const QString &text, const QString &wording);

} // namespace countersign::ledger
