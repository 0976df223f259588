#pragma once

#include "core/agents/facts/FieldName.h"
#include "core/payments/Batch.h"

/// Compares one value of a model's answer with the ledger.
namespace countersign::agents {

using Payments = QList<const PaymentRecord *>;

/// The whole number that the value is, or spells.
std::optional<qint64> wholeNumberIn(const Json &value);

/// Whether the value is of a kind that the ledger can confirm under this name. A status of "complete" is not.
bool isComparable(const FieldName &name, const Json &value);

/// Whether a comparable value is true of the payment.
bool isTrueOf(const PaymentRecord &record, const FieldName &name, const Json &value);

/// What the ledger has under this name, for the model to read.
QString recordedFor(const PaymentRecord &record, const FieldName &name);

/// Those with the status and the currency that the name speaks of.
Payments selectedBy(const FieldName &name, Payments payments);

/// Empty if they are in several currencies.
std::optional<Money> sumOf(const Payments &payments);

bool statesAmount(const Json &value, const Money &amount, bool inMinorUnits);

} // namespace countersign::agents
