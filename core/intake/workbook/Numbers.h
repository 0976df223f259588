#pragma once

#include "core/intake/common/Table.h"
#include "core/intake/table/StoredTable.h"

namespace countersign::intake {

/// What a format code such as `#,##0.00 [$€-407]` or `dd/mm/yyyy` says of its cells.
NumberFormat numberFormatOf(const QString &code);

/// The formats that need no entry in a workbook's styles, as far as they matter here.
QString builtInFormat(int id);
/// Where the store has the format with this code, which may be empty.
int placeOfFormat(CellStore &store, const QString &code);
/// The same for a format that shows this currency code or sign.
int placeOfCurrency(CellStore &store, const QString &currency);
/// What stands beside the digits of a shown number, if that is a currency.
QString currencyShownIn(const QString &shown);
/// Adds a number to the table's last row, as a day if its format says so.
Result<void> addNumber(StoredTable &table, int column, double number, int format);
/// The same for "2026-03-04T09:30:00".
Result<void> addIsoDate(StoredTable &table, int column, const QString &moment);

/// A numeric cell as a spreadsheet shows it in full: fifteen significant digits and no exponent.
std::string numberText(double value, int paddedTo = 0);

/// Empty for a value that is no day, such as a bare time.
std::string dateText(double serial, bool from1904);

} // namespace countersign::intake
