#pragma once

#include <QDate>
#include <QLocale>

/// Dates and numbers as the officer types them.
namespace countersign::ui {

/// Reads what textOf() writes, also without leading zeros, and YYYY-MM-DD. Null for anything else.
QDate dateFrom(const QString &typed);

/// "1234.5" for "1.234,5" in German. Empty unless it is a number, and any separators are in their places.
QString decimalFrom(const QString &typed, const QLocale &locale = {});
/// The reverse, without separators, for a field. Other text comes back as it is.
QString localDecimal(const QString &decimal, const QLocale &locale = {});

} // namespace countersign::ui
