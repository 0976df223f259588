#include "ui/runs/Entries.h"

#include "ui/payment/Columns.h"
#include "ui/payment/PaymentActions.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"

#include <QAction>
#include <QComboBox>

namespace countersign::ui {

Entries::Entries(ScreenContext &context)
    : m_table(makeTable()),
      m_pane(new Pane(m_table)),
      m_search(named(searchField(tr("Filter entries"), this, [this] { applyFilter(); }), "filter")),
      m_status(named(new QComboBox, "status")),
      m_filters(widgetOf(row({m_search, m_status}))),
      m_subject(named(new ShortLabel, "subject")),
      m_actions(new PaymentActions(context))
{
    m_status->setAccessibleName(tr("Status"));
    m_status->addItem(tr("Any status"));
    for (const Status status : {Status::Approved, Status::Rejected, Status::Held})
        m_status->addItem(textOf(status), int(status));

    m_search->setMinimumWidth(11 * em());
    setLayout(column({{m_pane, 1}, padded(row({{m_subject, 1}, m_actions}), 0, space::s)}, 0));

    addAction(QString(), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    m_actions->addKeysTo(m_table);
    connect(m_status, &QComboBox::currentIndexChanged, this, &Entries::applyFilter);
    connect(m_table, &TableView::selectedRowsChanged, this, &Entries::showSelection);
    m_table->onActivated(
        this, [this, &context](const PaymentRecord &record) { showPayment(context, this, record); });
}

Table<PaymentRecord> *Entries::makeTable()
{

    columns::OfRecord reason = columns::reason();
    reason.heading.width = 13;
    auto *table = new Table<PaymentRecord>(
        "entries", {columns::line(),
                    columns::vendor(11),
                    columns::amount(),
                    columns::currency(),
                    columns::verdict(),
                    columns::decidedBy(),
                    reason,
                    {{tr("Agent’s commentary"), 20, Heading::Text, true},
                     [this](const PaymentRecord &r) { return Cell{m_commentary.value(r.id)}; }},

                    columns::date(),
                    columns::reference(),
                    columns::memo()});
    table->setAccessibleName(tr("Entries"));
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table->makeSortable();
    return table;
}

void Entries::setLog(const AuditLog &log)
{
    m_commentary = log.draft.commentary;
    const QList<PaymentRecord> &payments = log.batch.payments;
    m_table->showRows(payments, &PaymentRecord::id);
    m_table->hideBlankColumns();
    showSelection();
}

void Entries::applyFilter()
{
    const QVariant status = m_status->currentData();
    m_table->filter(m_search->text(), [this, status](int row) {
        return !status.isValid() || int(m_table->rows()[row].status) == status.toInt();
    });
    showSelection();
}

void Entries::showSelection()
{
    const QList<PaymentRecord> selected = m_table->selection();
    const int shown = m_table->shownRows();
    m_actions->setPayments(selected);
    m_subject->setText(selected.isEmpty() ? tr("%L1 of %L2 shown").arg(shown).arg(m_table->rows().size())
                                          : subjectOf(selected));
    if (shown > 0)
        m_pane->showContent();
    else
        m_pane->showEmpty(icon(u"search"_s), m_table->rows().isEmpty()
                                                 ? tr("This batch has no readable payments.")
                                                 : tr("No entry matches the filter."));
}

} // namespace countersign::ui
