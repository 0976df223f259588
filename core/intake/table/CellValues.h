#pragma once

#include "core/intake/common/Table.h"
#include "core/intake/values/Dates.h"

namespace countersign::intake {

/// A numeric cell has the same value under either decimal mark.
std::optional<WrittenAmount> amountIn(const Cell &cell);
std::optional<WrittenDate> dateIn(const Cell &cell);
std::optional<CurrencySign> currencyIn(const Cell &cell);

/// Whether a bank's debit-or-credit column says that money came in. Empty if it says neither.
std::optional<bool> saysCredit(const Cell &cell);

/// As a spreadsheet shows, and saves, a long number: "4.41008E+11".
bool isInScientificNotation(const Cell &cell);
/// With its sign. Empty for a cell without digits.
std::optional<qint64> thousandthsIn(const Cell &cell, QChar mark);

/// A date that is no bare number, or an amount with decimals or a currency: what a header never holds.
bool isPlainlyDate(const Cell &cell);
bool isPlainlyAmount(const Cell &cell);

/// "#REF!" and the like.
bool isSpreadsheetError(const Cell &cell);

/// Exports write ="00123" to keep a spreadsheet from dropping the zeros.
std::string_view withoutFormula(std::string_view text);

} // namespace countersign::intake
