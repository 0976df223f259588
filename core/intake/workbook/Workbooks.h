#pragma once

#include "core/intake/common/Selection.h"
#include "core/intake/table/TableReader.h"

namespace countersign::intake {

/// By their containers alone. Any zip archive looks like XLSX, so ask for ODS first.
bool looksLikeOds(std::string_view bytes);
bool looksLikeXlsx(std::string_view bytes);
bool looksLikeXls(std::string_view bytes);

/// The sheets of an Office Open XML workbook. A formula gives the value that was saved with it.
Result<Tables> loadXlsx(const QByteArray &bytes, const std::stop_token &stop);

/// The sheets of an Excel 97-2003 workbook.
Result<Tables> loadXls(const QByteArray &bytes, const std::stop_token &stop);

/// The sheets of an OpenDocument spreadsheet, zipped or flat.
Result<Tables> loadOds(const QByteArray &bytes, const std::stop_token &stop);
/// The sheets of Excel 2003's XML.
Result<Tables> loadExcelXml(const QByteArray &bytes, const std::stop_token &stop);
/// Each table of a web page. `isUtf8` overrules the encoding that the page names.
Result<Tables> loadHtml(const QByteArray &bytes, bool isUtf8, const std::stop_token &stop);

/// Without reading the sheets. Empty for anything but an XLSX workbook.
QStringList sheetNamesInXlsx(const QByteArray &bytes);

Result<QByteArray> writeXlsx(const Selection &selection);
Result<QByteArray> writeOds(const Selection &selection);

} // namespace countersign::intake
