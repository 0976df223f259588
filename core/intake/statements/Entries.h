#pragma once

#include "core/intake/common/Attempt.h"
#include "core/intake/common/Faults.h"

/// What the readers of all statements share.
namespace countersign::intake {

/// Adds a booked entry. If it names no payee, its text stands for one, unless the format `hasPayeeField`.
void addEntry(Attempt &attempt, Readable<Payment> entry, StatementEntry facts, const Attempt::RowTexts &row,
              bool hasPayeeField = false);
/// Leaves out one that names no day.
void addCoverage(Attempt &attempt, const Coverage &coverage);
void skipUnbooked(Attempt &attempt, int line, const QString &text);

/// From digits with either decimal mark, and perhaps a sign.
Readable<Money> moneyInStatement(int line, const QString &digits, const QString &currency);

/// Only a warning, since a statement in several pages has balances that its entries do not explain. Money
/// that is there is positive, and so is money that has `left`.
void checkBalances(Attempt &attempt, const Money &opening, const Money &closing, const Totals &left);

} // namespace countersign::intake
