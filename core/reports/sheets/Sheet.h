#pragma once

#include "core/base/Result.h"
#include "core/payments/Money.h"

#include <QDateTime>

#include <functional>
#include <variant>

/// Tables for a spreadsheet. Whatever a text holds, it stays text there and never becomes a formula.
namespace countersign::reports {

/// Money is written as a number, so its currency needs a column of its own. Times are written in UTC.
/// A null date or time is an empty cell, as std::monostate is.
using SheetValue = std::variant<std::monostate, QString, qint64, double, Money, QDate, QDateTime>;
using SheetRow = QList<SheetValue>;

/// Excel's rows, less the headings.
constexpr qsizetype mostRowsInSheet = 1'048'575;

struct Sheet {
    /// For its tab. Excel allows 31 characters, and none of []:*?/\.
    QString name;
    QStringList headings;
    QList<SheetRow> rows;
    /// For a workbook that is too long to hold: gives the rows after those, some at a time, and then none.
    std::function<Result<QList<SheetRow>>()> moreRows;
};

/// The headings have spaces between them.
inline Sheet emptySheet(const QString &name, const QString &headings)
{
    return {name, headings.split(u' ')};
}

inline SheetValue unlessZero(qint64 number)
{
    return number != 0 ? SheetValue(number) : SheetValue();
}

/// RFC 4180 in UTF-8, with decimal points and ISO dates in any locale.
QByteArray toCsv(const Sheet &sheet);
/// Further rows of such a file.
QByteArray toCsvRows(const QList<SheetRow> &rows);

/// With real numbers and dates, and a heading row that stays in sight and filters.
Result<QByteArray> toXlsx(const QList<Sheet> &sheets, const QDateTime &created);

} // namespace countersign::reports
