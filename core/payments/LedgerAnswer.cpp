#include "core/payments/LedgerAnswer.h"

#include "core/base/Text.h"

#include <algorithm>

namespace countersign {

QString textOf(const AnswerCell &cell, const QLocale &locale)
{
    constexpr int significantDigits = 12;
    if (const auto *whole = std::get_if<qint64>(&cell))
        return locale.toString(*whole);
    if (const auto *real = std::get_if<double>(&cell))
        return locale.toString(*real, 'g', significantDigits);
    if (const auto *money = std::get_if<Money>(&cell))
        return money->toLocalised(locale);
    const auto *text = std::get_if<QString>(&cell);
    return text ? *text : QString();
}

bool holdsFigures(const AnswerTable &table, qsizetype column)
{
    const auto isText = [&](const AnswerRow &row) { return std::holds_alternative<QString>(row[column]); };
    const auto isNull = [&](const AnswerRow &row) {
        return std::holds_alternative<std::monostate>(row[column]);
    };
    return !table.columns[column].endsWith("_id"_L1, Qt::CaseInsensitive) &&
           std::ranges::none_of(table.rows, isText) && !std::ranges::all_of(table.rows, isNull);
}

} // namespace countersign
