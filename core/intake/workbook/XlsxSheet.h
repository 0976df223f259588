#pragma once

#include "core/intake/common/XmlStream.h"
#include "core/intake/table/StoredTable.h"

#include <QSet>

namespace countersign::intake {

/// What the sheets of a workbook refer to by number.
struct XlsxShared {
    std::shared_ptr<CellStore> store = std::make_shared<CellStore>();
    std::deque<CellStore::Text> strings;
    /// Each cell style's place in CellStore::formats.
    std::vector<int> styles;
    QSet<size_t> struckStyles;
    bool datesFrom1904 = false;
    /// The program that wrote it calculates nothing, and asks the spreadsheet to do so on opening.
    bool awaitsCalculation = false;
};

/// The text of an <si> or <is> element, without its phonetic guides.
QString takeRichText(XmlStream &xml);

/// Reads from the root element of a worksheet.
Result<void> readSheet(XmlStream &xml, const XlsxShared &shared, StoredTable &table);

} // namespace countersign::intake
