#include "ui/ask/AnswerBars.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::ui {
namespace {

constexpr qsizetype mostNamedBars = 20;
constexpr qsizetype mostDatedBars = 62;

template <typename T>
bool columnHas(const AnswerTable &table, qsizetype column)
{
    return std::ranges::any_of(table.rows,
                               [&](const AnswerRow &row) { return std::holds_alternative<T>(row[column]); });
}

/// The first that `fits`, or -1.
qsizetype firstColumn(const AnswerTable &table, const std::function<bool(qsizetype)> &fits)
{
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (fits(column))
            return column;
    }
    return -1;
}

double barLengthOf(const AnswerCell &cell)
{
    if (const auto *money = std::get_if<Money>(&cell))
        return double(money->minorUnits) / double(money->currency.scale());
    if (const auto *whole = std::get_if<qint64>(&cell))
        return double(*whole);
    return std::holds_alternative<double>(cell) ? std::get<double>(cell) : 0;
}

} // namespace

std::optional<Bars> barsFor(const AnswerTable &table)
{
    static const QRegularExpression dated(uR"(^\d{4}(-(Q\d|W?\d\d(-\d\d)?))?$)"_s);
    const auto varies = [&](qsizetype column) {
        return std::ranges::any_of(
            table.rows, [&](const AnswerRow &row) { return row[column] != table.rows[0][column]; });
    };
    const qsizetype names =
        firstColumn(table, [&](qsizetype c) { return columnHas<QString>(table, c) && varies(c); });
    qsizetype measure = firstColumn(table, [&](qsizetype c) { return columnHas<Money>(table, c); });
    if (measure < 0)
        measure = firstColumn(table, [&](qsizetype c) { return holdsFigures(table, c); });
    if (names < 0 || measure < 0 || table.rows.size() > mostDatedBars)
        return std::nullopt;

    Bars bars{.parts = {{table.columns[measure]}}};
    std::optional<Currency> currency;
    for (const AnswerRow &row : table.rows) {
        const QString name = textOf(row[names], QLocale());
        QString figure = textOf(row[measure], QLocale());
        if (const auto *money = std::get_if<Money>(&row[measure])) {
            if (currency.value_or(money->currency) != money->currency)
                return std::nullopt;
            currency = money->currency;
            figure += QChar::Nbsp + currency->code();
        }
        if (!name.contains(dated))
            bars.orientation = Qt::Horizontal;
        bars.bars.append(
            {name, u"%1: %2"_s.arg(name.simplified().left(60), figure), {barLengthOf(row[measure])}});
    }
    if (bars.orientation == Qt::Horizontal && bars.bars.size() > mostNamedBars)
        return std::nullopt;
    return bars;
}

} // namespace countersign::ui
