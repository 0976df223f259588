#include "core/intake/table/CellValues.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {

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
    return cell.text.empty() ? std::nullopt : parseDate(Plain(cell.text).view());
}

std::optional<CurrencySign> currencyIn(const Cell &cell)
{
    return CurrencySign::named(Plain(cell.text).view());
}

std::optional<bool> saysCredit(const Cell &cell)
{
    static const QStringList debits = u"d dr db dbit debit s soll af debet cargo debe out"_s.split(u' ');
    static const QStringList credits = u"c cr crdt credit h haben bij abono haber in"_s.split(u' ');
    const QString word = wordsOf(Plain(cell.text).view());
    if (credits.contains(word))
        return true;
    return debits.contains(word) ? std::optional(false) : std::nullopt;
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

} // namespace countersign::intake
