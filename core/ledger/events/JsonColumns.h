#pragma once

#include "core/payments/Batch.h"

/// Values that a row keeps as JSON text.
namespace countersign::ledger {

/// The column `listed`: a payment's listed items, its other parties, its countries and what a correction
/// changed, as JSON, or nothing.
QString listedText(const Payment &payment, const ChangedValues &changed);
/// False if the text is not one that listedText() gives.
bool takeListed(PaymentRecord &record, const QString &text);
/// The column `wording`, and back.
QString wordingText(const Message &message);
Message messageFrom(const QString &text, const QString &wording);

/// Values that several payloads have. Each reader gives a blank for what is missing or damaged.
void putMoney(Json &object, const Money &amount);
Money moneyIn(const Json &object);
QDate dayAt(const Json &object, const char *key);
QList<qint64> idsAt(const Json &object, const char *key);

} // namespace countersign::ledger
