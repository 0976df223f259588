#pragma once

#include "core/payments/Payment.h"

namespace countersign::matching {

/// What a statement's entry and a payment have in common.
enum class Sign { Same, Unknown, Differs };

/// Two spellings of one account are the same, and a masked one goes by the digits that it shows.
Sign compareAccounts(const BankAccount &one, const BankAccount &other);

/// `shown` may be cut short, or be a text with the name in it.
Sign compareNames(const QString &shown, const QString &name);

/// Zero for a text that identifies nothing, such as "NONREF".
quint64 keyOfTransferId(const QString &id);

/// The keys of the invoices that it settles, comparable with keyOfTransferId().
QList<quint64> keysOfInvoices(const Payment &payment);
/// The same with every other number that it quotes.
QList<quint64> keysOfNumbers(const Payment &payment);

} // namespace countersign::matching
