#pragma once

#include "core/intake/common/Selection.h"
#include "core/intake/table/TableReader.h"

namespace countersign::intake {

/// The sheets of an Office Open XML workbook. A formula gives the value that was saved with it.
Result<Tables> loadXlsx(const QByteArray &bytes, const std::stop_token &stop);

/// The sheets of an Excel 97-2003 workbook.
Result<Tables> loadXls(const QByteArray &bytes, const std::stop_token &stop);

Result<QByteArray> writeXlsx(const Selection &selection);

} // namespace countersign::intake
