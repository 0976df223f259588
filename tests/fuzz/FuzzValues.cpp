#include "core/intake/table/CellValues.h"
#include "core/intake/workbook/Numbers.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// Amounts, dates and number formats.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Cell cell{{reinterpret_cast<const char *>(data), size}};
    const std::optional<WrittenAmount> amount = amountIn(cell);
    for (const char16_t mark : {u'.', u','}) {
        if (const auto money = toMoney(amount.value_or(WrittenAmount()), mark, {})) {
            const auto again = toMoney(*parseAmount(money->toDecimal()), u'.', {});
            fuzz::require(again == *money, "an amount reads back");
        }
    }
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
        if (const QDate date = dateIn(cell).value_or(WrittenDate()).in(order); date.isValid())
            fuzz::require(parseDate(isoDate(date))->in(order) == date, "a date reads back");
    }
    const QByteArray bytes = fuzz::bytesOf(data, size);
    const NumberFormat format = numberFormatOf(QString::fromUtf8(bytes));
    fuzz::require(!numberText(bytes.toDouble(), format.paddedTo).empty(), "a number has a text");
    dateText(bytes.toDouble(), format.isDate);
    return 0;
}
