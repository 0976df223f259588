#include "core/intake/table/CellValues.h"

#include "core/base/Text.h"
#include "core/intake/table/Directions.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// The commonest spelling, read straight from the bytes.
std::optional<WrittenDate> isoDateIn(std::string_view text)
{
    if (text.size() != 10 || text[4] != '-' || text[7] != '-')
        return std::nullopt;
    int digits = 0;
    for (const int place : {0, 1, 2, 3, 5, 6, 8, 9}) {
        if (text[place] < '0' || text[place] > '9')
            return std::nullopt;
        digits = digits * 10 + (text[place] - '0');
    }
    return WrittenDate{.parts = {digits / 10000, digits / 100 % 100, digits % 100}};
}

} // namespace

std::optional<WrittenAmount> amountIn(const Cell &cell)
{
    if (cell.text.empty() || cell.kind == Cell::Kind::Date)
        return std::nullopt;
    std::optional<WrittenAmount> amount = parseAmount(Plain(cell.text).view());
    if (amount && cell.kind == Cell::Kind::Number)
        amount->withComma = amount->withPoint;
    return amount;
}

std::optional<WrittenDate> dateIn(const Cell &cell)
{
    if (cell.text.empty())
        return std::nullopt;
    if (const auto iso = isoDateIn(cell.text))
        return iso;
    return parseDate(Plain(cell.text).view());
}

std::optional<CurrencySign> currencyIn(const Cell &cell)
{
    return CurrencySign::named(Plain(cell.text).view());
}

std::optional<bool> saysCredit(const Cell &cell)
{
    const std::optional<DirectionWord> word = directionIn(cell);
    return word ? std::optional(word->isIncoming) : std::nullopt;
}

bool isInScientificNotation(const Cell &cell)
{
    static const QRegularExpression pattern(uR"(^\d([.,]\d+)?[Ee]\+\d+$)"_s);
    return cell.text.find('+') != std::string_view::npos && toQString(cell.text).contains(pattern);
}

std::optional<qint64> thousandthsIn(const Cell &cell, QChar mark)
{
    const std::optional<WrittenAmount> amount = amountIn(cell);
    const std::optional<qint64> units =
        amount && amount->with(mark) ? amount->with(mark)->inUnits(3) : std::nullopt;
    if (!units || !hasDigit(toQString(cell.text)))
        return std::nullopt;
    return amount->negative || amount->markedCredit ? -*units : *units;
}

bool isPlainlyDate(const Cell &cell)
{
    const auto date = dateIn(cell);
    return date && date->form != WrittenDate::Form::Serial &&
           !std::ranges::all_of(cell.text, [](char c) { return c >= '0' && c <= '9'; });
}

bool isPlainlyAmount(const Cell &cell)
{
    const auto amount = amountIn(cell);
    return amount && cell.text.find_first_of("0123456789") != std::string_view::npos &&
           (amount->sign || cell.text.find_first_of(".,") != std::string_view::npos);
}

bool isSpreadsheetError(const Cell &cell)
{
    constexpr std::array<std::string_view, 12> errors{"#REF!",   "#N/A",   "#VALUE!", "#NAME?",
                                                      "#DIV/0!", "#NUM!",  "#NULL!",  "#BEZUG!",
                                                      "#NV",     "#WERT!", "#N/B",    "#N/D"};
    return cell.text.starts_with('#') &&
           (cell.text.starts_with("###") || std::ranges::find(errors, cell.text) != errors.end());
}

std::string_view withoutFormula(std::string_view text)
{
    return text.size() >= 3 && text.starts_with("=\"") && text.ends_with('"')
               ? text.substr(2, text.size() - 3)
               : text;
}

} // namespace countersign::intake
