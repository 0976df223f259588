#pragma once

#include "core/payments/Money.h"

#include <QStringList>

#include <variant>

namespace countersign {

/// One value of a query's result. The first alternative is NULL. Money is never the double.
using AnswerCell = std::variant<std::monostate, qint64, double, QString, Money>;
using AnswerRow = QList<AnswerCell>;

struct AnswerTable {
    QStringList columns;
    QList<AnswerRow> rows;
    /// The query had more rows than the limit lets through.
    bool truncated = false;
};

/// The rows come from the database. Only the query is the model's.
struct LedgerAnswer {
    QString sql;
    AnswerTable table;
    QString model;
    /// How many queries were tried, this one included.
    int attempts = 1;
    /// How often the model looked at some rows first.
    int looks = 0;
    /// In the model's words, if it holds that the ledger cannot tell. There is no query then.
    QString cannotTell;
};

/// With the locale's separators. Empty for NULL.
QString textOf(const AnswerCell &cell, const QLocale &locale);

/// Whether the column holds counts, measures or money. Ids, which only name something, are no figures.
bool holdsFigures(const AnswerTable &table, qsizetype column);

} // namespace countersign
