#include "ui/invoices/InvoicesPage.h"

#include "core/base/Text.h"
#include "core/review/advice/InvoiceGaps.h"
#include "core/review/browsing/Browsing.h"
#include "ui/agents/Agents.h"
#include "ui/documents/DocumentView.h"
#include "ui/invoices/InvoiceDetail.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace countersign::ui {

namespace {

using review::InvoiceStanding;

QList<Column<InvoiceStanding>> columnsOfInvoices()
{
    const auto shown = [](const InvoiceStanding &one) {
        return withProposed(one.kept.invoice, one.kept.proposed);
    };
    return {{{InvoicesPage::tr("Seller"), 9},
             [shown](const InvoiceStanding &one) {
                 const QString seller = shown(one).seller;
                 return Cell{seller.isEmpty() ? one.kept.document.name : seller};
             }},
            {{InvoicesPage::tr("Number"), 7},
             [shown](const InvoiceStanding &one) { return Cell{shown(one).number}; }},
            {{InvoicesPage::tr("Payable"), 0, Heading::Figures},
             [shown](const InvoiceStanding &one) {
                 const Invoice invoice = shown(one);
                 return Cell{textOfSum(invoice.payable(), invoice),
                             cellOf(invoice.payable().value_or(Money())).order};
             }},
            {{InvoicesPage::tr("Status"), 8, Heading::Chips, true},
             [](const InvoiceStanding &one) { return cellOf(chipOf(one.state)); }}};
}

} // namespace

InvoicesPage::InvoicesPage(ScreenContext &context, Agents &agents)
    : Page(context),
      m_agents(agents),
      m_table(new Table<InvoiceStanding>("invoices", columnsOfInvoices())),
      m_unreadable(new Table<UnreadableDocument>(
          "unreadableDocuments",
          {{{tr("File"), 14}, [](const UnreadableDocument &one) { return Cell{one.document.name}; }},
           {{tr("Why"), 36}, [](const UnreadableDocument &one) { return Cell{one.cause}; }}})),
      m_search(
          named(searchField(tr("Search the invoices"), this, [this] { applyFilter(); }), "invoiceSearch")),
      m_state(named(new QComboBox, "invoiceState")),
      m_owed(named(mutedParagraph(), "owed")),
      m_detailPlace(column({})),
      m_tabs(new QTabWidget),
      m_pane(new Pane(m_tabs))
{
    m_tabs->addTab(splitter("invoiceList", makeList(), widgetOf(m_detailPlace), 32 * em()), tr("Invoices"));
    m_tabs->addTab(m_unreadable, {});
    m_unreadable->setAccessibleName(tr("Unreadable"));
    QBoxLayout *body = column({m_pane});
    body->setContentsMargins(space::xl, space::xs, space::xl, 0);
    const auto askForFolder = [this] {
        chooseFolder(this, tr("Import invoices"), [this](const QString &path) { bringIn({path}); });
    };
    setLayout(column({header(row({label(tr("Invoices"), Type::Title), Stretch(),
                                  button(tr("Import a folder…"), this, askForFolder),
                                  button(tr("Import invoices…"), this, [this] { askForFiles(); })})),
                      bannerPlace(),
                      {body, 1}},
                     0));
    setFocusProxy(m_table);
    addKey(this, {Qt::CTRL | Qt::Key_F}, [this] { m_search->setFocus(); });
}

QWidget *InvoicesPage::makeList()
{
    using enum InvoiceStanding::State;
    m_state->setAccessibleName(tr("Status"));
    m_state->addItem(tr("All"));
    for (const InvoiceStanding::State state : {Open, Held, PartlyPaid, Settled})
        m_state->addItem(titleOf(state), int(state));
    m_table->setAccessibleName(tr("Invoices"));
    m_table->makeSortable();
    constexpr int numberColumn = 1;
    keepWithinWidth(m_table, numberColumn, 31 * em());
    m_table->setMinimumWidth(24 * em());
    connect(m_state, &QComboBox::currentIndexChanged, this, &InvoicesPage::applyFilter);
    connect(m_table, &TableView::selectedRowsChanged, this, &InvoicesPage::showSelected);
    m_table->onActivated(this, [this](const InvoiceStanding &one) {
        showDocument(context(), window(), {one.kept.document, one.kept}, {});
    });
    QBoxLayout *list = column({row({{m_search, 1}, m_state}), {m_table, 1}, m_owed});
    list->setContentsMargins(0, space::m, space::m, space::m);
    return widgetOf(list);
}

void InvoicesPage::askForFiles()
{
    chooseFiles(this, tr("Import invoices"), [this](const QStringList &paths) { bringIn(paths); });
}

void InvoicesPage::bringIn(const QStringList &paths)
{
    context().run(
        tr("Importing invoices"),
        [&](std::stop_token stop) {
            return review::importInvoices(context().workspace(), paths, std::move(stop));
        },
        [this](const review::InvoiceImport &imported) { report(imported); });
}

void InvoicesPage::report(const review::InvoiceImport &imported)
{
    Notice notice = noticeOfHolding(imported.newlyHeld, tr("Added %L1, already loaded %L2, unreadable %L3.")
                                                            .arg(imported.added)
                                                            .arg(imported.alreadyLoaded)
                                                            .arg(imported.unreadable.size()));
    notice.details += imported.warnings();
    if (!imported.unreadable.isEmpty()) {
        notice.tone = Tone::Warning;
        notice.offers << Offer{tr("Show the unreadable"), [this] { m_tabs->setCurrentWidget(m_unreadable); }};
    }
    context().banners().post(notice);
    if (!imported.withGaps.isEmpty())
        m_agents.decideOnModel([this, invoices = imported.withGaps](bool withModel) {
            if (withModel)
                askModel(invoices);
        });
}

void InvoicesPage::askModel(const QList<review::InvoiceWithGaps> &invoices)
{
    context().jobs().run(
        tr("The model is reading what code could not"),
        [&](std::stop_token stop) {
            return review::fillGaps(&context().workspace(), m_agents.settings(), invoices, std::move(stop));
        },
        [this](const Result<QList<ProposedValues>> &values) {
            context().banners().deliver(values, [](const QList<ProposedValues> &) {});
        });
}

void InvoicesPage::reload()
{
    m_loading.await(this, review::listInvoices(context().workspace()),
                    [this](const Result<review::InvoiceList> &list) {
                        if (list)
                            showInvoices(*list);
                        else
                            m_pane->showFailure(list.error(), [this] { reload(); });
                    });
}

void InvoicesPage::showInvoices(const review::InvoiceList &list)
{
    if (list.invoices.isEmpty() && list.unreadable.isEmpty())
        return m_pane->showEmpty(icon(u"receipt"_s),
                                 tr("Drop invoices here, or a folder of them: XML, PDFs or scans. Each "
                                    "payment is then checked against its invoice."),
                                 {tr("Import invoices…"), [this] { askForFiles(); }});
    m_table->showRows(list.invoices, [](const InvoiceStanding &one) { return one.kept.id; });
    m_unreadable->setRows(list.unreadable);
    m_tabs->setTabText(m_tabs->indexOf(m_unreadable), tr("Unreadable (%L1)").arg(list.unreadable.size()));
    m_owed->setText(list.owed.sums().isEmpty() ? QString() : tr("Still owed: %1").arg(textOf(list.owed)));
    m_pane->showContent();
    if (m_table->selection().isEmpty())
        m_table->selectRow(0);
    else
        showSelected();
}

void InvoicesPage::applyFilter()
{
    m_table->filter(m_search->text(), [this, state = m_state->currentData()](int row) {
        return state.isNull() || state.toInt() == m_table->rows()[row].state;
    });
    if (m_table->selection().isEmpty())
        m_table->selectRow(0);
}

void InvoicesPage::showSelected()
{
    constexpr qsizetype mostPaymentsShown = 20;
    if (m_table->selection().isEmpty()) {
        m_loadingDetail.discard();
        delete std::exchange(m_detail, nullptr);
        return;
    }
    const InvoiceStanding one = m_table->selection().first();
    m_loadingDetail.await(this,
                          review::showPayments(context().workspace(), one.payments.mid(0, mostPaymentsShown)),
                          [this, one](const Result<QList<PaymentRecord>> &loaded) {
                              context().banners().deliver(loaded, [&](const QList<PaymentRecord> &payments) {
                                  delete std::exchange(m_detail, invoiceDetail(context(), one, payments));
                                  m_detailPlace->addWidget(m_detail);
                              });
                          });
}

} // namespace countersign::ui
