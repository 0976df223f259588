#include "core/intake/table/ColumnSample.h"

#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"

#include <algorithm>
#include <set>

namespace countersign::intake {

bool fits(Field content, const Cell &cell)
{
    switch (content) {
    case Field::Date:
    case Field::InvoiceDate:
        return dateIn(cell).has_value();
    case Field::Amount:
    case Field::Debit:
    case Field::Credit:
        return amountIn(cell).has_value();
    case Field::Currency:
        return currencyIn(cell).has_value();
    case Field::Direction:
        return saysCredit(cell).has_value();
    case Field::Vendor:
        return hasLetter(toQString(cell.text)) && !dateIn(cell) && !amountIn(cell) && !currencyIn(cell);
    case Field::Account:
        // A shorter one is a code from the chart of accounts.
        return std::ranges::count_if(cell.text, [](char c) { return c >= '0' && c <= '9'; }) >= 6 ||
               isInScientificNotation(cell);
    default:
        return true;
    }
}

qsizetype ColumnSample::count(const std::function<bool(const Cell &)> &test) const
{
    return std::ranges::count_if(
        outline.rows(), [&](const Row &row) { return !row.at(column).text.empty() && test(row.at(column)); });
}

qsizetype ColumnSample::filled() const
{
    return count([](const Cell &) { return true; });
}

bool ColumnSample::holds(Field content) const
{
    const qsizetype fitting = count([&](const Cell &cell) { return fits(content, cell); });
    constexpr int leastPercent = 30;
    return fitting > 0 && fitting * 100 >= filled() * leastPercent;
}

bool ColumnSample::holdsOnly(const std::function<bool(const Cell &)> &test) const
{
    return filled() > 0 && count(test) == filled();
}

qsizetype ColumnSample::distinct() const
{
    std::set<std::string_view> texts;
    for (const Row &row : outline.rows())
        texts.insert(row.at(column).text);
    return std::ssize(texts) - qsizetype(texts.count({}));
}

bool ColumnSample::differsFrom(int other) const
{
    return std::ranges::any_of(outline.rows(),
                               [&](const Row &row) { return row.at(column).text != row.at(other).text; });
}

QString ColumnSample::label() const
{
    const QString &header = outline.headers()[column];
    return header.isEmpty() ? Tr::tr("column %1").arg(column + 1)
                            : Tr::tr("column %1 (%2)").arg(column + 1).arg(excerpt(header));
}

QStringList ColumnSample::examples() const
{
    constexpr qsizetype most = 5;
    QStringList texts;
    for (const Row &row : outline.rows()) {
        if (texts.size() < most && !row.at(column).text.empty())
            texts << tidy(row.at(column).text);
    }
    return texts;
}

} // namespace countersign::intake
