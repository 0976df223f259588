#include "ui/payment/Columns.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign::ui::columns {

OfRecord line()
{
    return {{Tr::tr("Line"), 4, Heading::Figures},
            [](const PaymentRecord &r) { return cellOf(r.payment.line); }};
}

OfRecord date()
{
    return {{Tr::tr("Date")}, [](const PaymentRecord &r) { return cellOf(r.payment.date); }};
}

OfRecord vendor(int width)
{
    return {{Tr::tr("Vendor"), width}, [](const PaymentRecord &r) { return Cell{r.payment.vendor}; }};
}

OfRecord amount()
{
    return {{Tr::tr("Amount"), 7, Heading::Figures},
            [](const PaymentRecord &r) { return cellOf(r.payment.amount); }};
}

OfRecord currency()
{
    return {{Tr::tr("Cur.")}, [](const PaymentRecord &r) { return Cell{r.payment.amount.currency.code()}; }};
}

OfRecord reference(int width)
{
    return {{Tr::tr("Reference"), width}, [](const PaymentRecord &r) { return Cell{r.payment.reference}; }};
}

OfRecord memo()
{
    return {{Tr::tr("Memo"), 12}, [](const PaymentRecord &r) { return Cell{r.payment.memo}; }};
}

OfRecord status()
{
    return {{Tr::tr("Status"), 7, Heading::Chips, true},
            [](const PaymentRecord &r) { return cellOf(chipOf(r)); }};
}

OfRecord verdict()
{
    return {status().heading,
            [](const PaymentRecord &r) { return cellOf(r.withdrawn ? chipOf(r.status) : chipOf(r)); }};
}

OfRecord decidedBy()
{
    return {{Tr::tr("Decided by"), 6},
            [](const PaymentRecord &r) { return Cell{r.officer.isEmpty() ? Tr::tr("Policy") : r.officer}; }};
}

OfRecord reason()
{
    return {{Tr::tr("Reason"), 20, Heading::Text, true},
            [](const PaymentRecord &r) { return Cell{reasonOf(r)}; }};
}

OfRecord finding()
{
    return {{Tr::tr("Finding"), 10, Heading::Chips}, [](const PaymentRecord &r) {
                return r.findings.isEmpty() ? Cell() : cellOf(chipOf(gravestFirst(r.findings).first()));
            }};
}

Table<UnreadableRow> *unreadableTable()
{
    using Row = UnreadableRow;
    return new Table<Row>(
        "unreadable",
        {{{Tr::tr("Line"), 4, Heading::Figures}, [](const Row &r) { return cellOf(r.line); }},
         {{Tr::tr("Column")}, [](const Row &r) { return Cell{wordForField(r.column)}; }},
         {{Tr::tr("Value"), 12}, [](const Row &r) { return Cell{r.value}; }},
         {{Tr::tr("Cause"), 20}, [](const Row &r) { return Cell{r.message.translated()}; }},
         {{Tr::tr("The agent says"), 20, Heading::Text, true}, [](const Row &r) { return Cell{r.advice}; }}});
}

} // namespace countersign::ui::columns
