#pragma once

#include "core/intake/common/Table.h"

namespace countersign::intake {

/// What a format code such as `#,##0.00 [$€-407]` or `dd/mm/yyyy` says of its cells.
NumberFormat numberFormatOf(const QString &code);

/// A numeric cell as a spreadsheet shows it in full: fifteen significant digits and no exponent.
std::string numberText(double value, int paddedTo = 0);

/// Empty for a value that is no day, such as a bare time.
std::string dateText(double serial, bool from1904);

} // namespace countersign::intake
