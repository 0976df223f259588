#include "ui/history/PaymentSearch.h"

#include "core/review/browsing/Browsing.h"
#include "ui/payment/Columns.h"
#include "ui/payment/PaymentActions.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"

#include <QAction>

namespace countersign::ui {
namespace {

/// Goes on in steps until a search will be quick, or `owner` is gone. Other reads have their turn in between.
void makeSearchable(QObject *owner, review::Workspace &workspace)
{
    await(owner, review::prepareSearches(workspace), [owner, &workspace](const Result<bool> &ready) {
        // The search itself will meet a failure again, and tell of it.
        if (!ready.value_or(true))
            makeSearchable(owner, workspace);
    });
}

} // namespace

PaymentSearch::PaymentSearch(ScreenContext &context, const Commands &commands)
    : m_context(context),
      m_commands(commands),
      m_search(named(searchField(tr("Search by vendor, reference, memo or amount"), this,
                                 [this] { m_paging.restart(); }),
                     "search")),
      m_count(caption()),
      m_table(new Table<PaymentRecord>("payments", {columns::date(), columns::vendor(20), columns::amount(),
                                                    columns::currency(), columns::status(),
                                                    columns::reference(10), columns::memo()})),
      m_pane(new Pane(m_table)),
      m_paging(m_table, m_pane, {&PaymentRecord::id, std::bind_front(&PaymentSearch::search, this), [this] {
                                     showPayments();
                                 }})
{
    m_table->setAccessibleName(tr("Payments"));
    setLayout(column({padded(row({{m_search, 1}, Stretch(), m_count}), 0, space::s), {m_pane, 1}}, 0));
    setFocusProxy(m_search);
    m_table->onActivated(this, [this](const PaymentRecord &record) { showPayment(m_context, this, record); });
    auto *actions = new PaymentActions(context);
    actions->addKeysTo(m_table);
    layout()->addWidget(widgetOf(padded(row({Stretch(), actions}), 0, space::s)));
    const auto showSelection = [this, actions] { actions->setPayments(m_table->selection()); };
    connect(m_table, &TableView::selectedRowsChanged, this, showSelection);
    connect(m_table->model(), &QAbstractItemModel::dataChanged, this, showSelection);
    // Ready before the officer asks, whichever page is shown.
    connect(&context, &ScreenContext::changed, this, [this] { makeSearchable(this, m_context.workspace()); });
}

review::Future<QList<PaymentRecord>> PaymentSearch::search(PaymentId before, int limit) const
{
    const QString text = m_search->text().trimmed();
    return review::searchPayments(m_context.workspace(), {text, before, limit, decimalFrom(text)});
}

void PaymentSearch::showPayments()
{
    const int count = int(m_table->rows().size());
    m_count->setText(m_paging.hasMore() ? tr("The latest %L1. Scroll for more.").arg(count)
                                        : tr("%Ln payment(s)", nullptr, count));
    if (count > 0) {
        m_pane->showContent();
    } else if (!m_search->text().trimmed().isEmpty()) {
        m_pane->showEmpty(icon(u"search"_s), tr("No payment matches the search."));
    } else {
        m_pane->showEmpty(
            icon(u"clock-history"_s), tr("Import what you have paid, so that duplicates of it can be found."),
            {m_commands.importHistory->text(), [this] { m_commands.importHistory->trigger(); }});
    }
}

} // namespace countersign::ui
