#pragma once

#include <QByteArray>
#include <QHash>
#include <QList>
#include <QSet>

namespace countersign::intake {

/// What freexl does not tell of a sheet in an Excel 97-2003 workbook. Rows and columns count from 0.
struct XlsMarks {
    bool isHidden = false;
    QSet<int> hiddenRows;
    QList<std::pair<int, int>> hiddenColumns;
    QHash<int, int> formulasByRow;
};

/// One for each worksheet, in their order. Fewer if the file is damaged.
QList<XlsMarks> marksInXls(const QByteArray &file);

} // namespace countersign::intake
