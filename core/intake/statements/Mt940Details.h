#pragma once

#include "core/payments/StatementEntry.h"

namespace countersign::intake {

/// Takes the payee, its account, the memo and the references from the lines of a field :86:, as German and
/// Dutch banks structure it, or else as free text.
void takeMt940Details(Payment &payment, const QStringList &lines);

/// From the mark, the type and the bank's reference of a field :61:, and the lines of its :86:.
StatementEntry factsOfMt940(const QString &mark, const QString &type, const QString &reference,
                            const QStringList &lines);

} // namespace countersign::intake
