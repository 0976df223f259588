#pragma once

#include "core/intake/common/Decoding.h"
#include "core/intake/common/Preview.h"

/// Tables of parties, such as a vendor master or a block list, whose cells are all text.
namespace countersign::intake {

/// A header stands below no more titles than this.
constexpr qsizetype mostTitleRows = 20;

struct PlainRow {
    int line = 0;
    QStringList cells;
};

struct PlainTable {
    /// Of its sheet.
    QString name;
    /// Without those that are empty.
    QList<PlainRow> rows;
    /// Its last row has no line end, and fewer cells than the one above it.
    bool isCutOff = false;
};

struct PlainFile {
    /// One for text, and one for each sheet or list otherwise.
    QList<PlainTable> tables;
    /// Empty for a workbook, for plain ASCII, and if the encoding was given.
    QList<LikelyEncoding> likelyEncodings;
};

/// Reads delimited text, a workbook or JSON. An empty `encoding` is detected.
Result<PlainFile> readPlainFile(const Source &source, const QString &encoding, qsizetype mostRows);

/// Whether a header names an amount and a date. Taken for a list, a payment run would block or trust all in
/// it.
bool holdsPayments(const PlainTable &table);

} // namespace countersign::intake
