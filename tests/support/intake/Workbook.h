#pragma once

#include <QByteArray>
#include <QList>
#include <QMap>

namespace countersign::test {

QByteArray zipOf(const QMap<QByteArray, QByteArray> &parts);

/// Writes XLSX by hand, so that a test can hold what no library would write.
struct Workbook {
    struct Sheet {
        QByteArray name;
        /// The content of <sheetData>.
        QByteArray rows;
        bool isHidden = false;
        /// The <col> elements.
        QByteArray columns;
        QByteArray footer;
    };

    QList<Sheet> sheets;
    /// The <si> elements.
    QByteArray sharedStrings;
    /// The codes of the cell styles from 1 up. The style after them is struck through.
    QList<QByteArray> formats;
    bool datesFrom1904 = false;
    bool awaitsCalculation = false;

    QByteArray toBytes() const;
};

/// Rows from lines of cells between bars. A cell is text, or "=12.5" for a number, or "=12.5~2" with style 2.
QByteArray sheetRows(const QByteArray &lines);

} // namespace countersign::test
