#include "ui/intake/ReadingView.h"

#include "core/base/Text.h"
#include "ui/payment/Columns.h"

namespace countersign::ui {
namespace {

/// It copies the payment for each cell, so it is not for a column that may be blank: finding that out reads
/// every row.
Column<Payment> ofPayment(const columns::OfRecord &column)
{
    return {column.heading,
            [cell = column.cell](const Payment &payment) { return cell({.payment = payment}); }};
}

Table<Payment> *paymentsTable()
{
    return new Table<Payment>(
        "preview", {ofPayment(columns::line()),
                    ofPayment(columns::date()),
                    ofPayment(columns::vendor()),
                    ofPayment(columns::amount()),
                    ofPayment(columns::currency()),
                    {columns::reference().heading, [](const Payment &p) { return Cell{p.reference}; }},
                    {{Tr::tr("Invoice date")}, [](const Payment &p) { return cellOf(p.invoiceDate); }},
                    {columns::memo().heading, [](const Payment &p) { return Cell{p.memo}; }},
                    {{Tr::tr("Account"), 12}, [](const Payment &p) { return Cell{p.account.text()}; }}});
}

Table<intake::SkippedRow> *skippedTable()
{
    using Row = intake::SkippedRow;
    return new Table<Row>("skipped",
                          {{columns::line().heading, [](const Row &r) { return cellOf(r.line); }},
                           {{Tr::tr("Text"), 24}, [](const Row &r) { return Cell{r.text}; }},
                           {{Tr::tr("Why it is no payment"), 14}, [](const Row &r) { return Cell{r.why}; }}});
}

Table<BankStatus> *statusesTable()
{
    using Row = BankStatus;
    return new Table<Row>("statuses",
                          {{columns::line().heading, [](const Row &r) { return cellOf(r.line); }},
                           {{Tr::tr("Original"), 16}, [](const Row &r) { return Cell{r.id}; }},
                           {{Tr::tr("Status")}, [](const Row &r) { return Cell{titleOf(r.kind)}; }},
                           {{Tr::tr("Reason"), 20}, [](const Row &r) {
                                return Cell{dotted({r.reason, r.text})};
                            }}});
}

} // namespace

ReadingView::ReadingView()
    : m_payments(paymentsTable()),
      m_unreadable(columns::unreadableTable()),
      m_skipped(skippedTable()),
      m_statuses(statusesTable())
{
    for (QWidget *table : std::initializer_list<QWidget *>{m_payments, m_unreadable, m_skipped, m_statuses})
        addTab(table, {});
    setReading({});
}

void ReadingView::setReading(const intake::Reading &reading)
{
    m_payments->setRows(reading.payments);
    m_payments->hideBlankColumns();
    m_unreadable->setRows(reading.unreadable);
    m_unreadable->hideBlankColumns();
    m_skipped->setRows(reading.skipped);
    m_statuses->setRows(reading.statuses);
    setTabText(indexOf(m_statuses), tr("The bank’s answers (%L1)").arg(reading.statuses.size()));
    setTabVisible(indexOf(m_statuses), !reading.statuses.isEmpty());
    if (!reading.statuses.isEmpty())
        setCurrentWidget(m_statuses);
    setTabText(0, tr("Payments (%L1)").arg(reading.payments.size()));
    setTabText(1, tr("Unreadable (%L1)").arg(reading.unreadable.size()));
    setTabText(2, tr("Skipped (%L1)").arg(reading.skipped.size()));
}

Table<intake::Column> *columnsTable()
{
    using Row = intake::Column;
    return new Table<Row>(
        "columns", {{{Tr::tr("Column"), 0, Heading::Figures}, [](const Row &c) { return cellOf(c.number); }},
                    {{Tr::tr("Heading"), 12}, [](const Row &c) { return Cell{c.header}; }},
                    {{Tr::tr("First cells"), 20}, [](const Row &c) { return Cell{dotted(c.samples)}; }}});
}

} // namespace countersign::ui
