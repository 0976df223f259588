#include "ui/shell/Palette.h"

#include "core/review/browsing/Browsing.h"
#include "core/review/vendors/Vendors.h"
#include "ui/documents/DocumentView.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Wording.h"

#include <QHeaderView>
#include <QTabBar>

namespace countersign::ui {
namespace {

constexpr int mostOfAKind = 8;

bool hasEveryWord(const QString &text, const QString &words)
{
    return std::ranges::all_of(words.split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

Palette::Palette(ScreenContext &context, const QList<QAction *> &actions, const Page &page)
    : Dialog(tr("Find"), context.window()),
      m_context(context),
      m_search(named(searchField(tr("A command, a vendor, a reference, an amount or an invoice"), this,
                                 [this] { findVendors(); }),
                     "palette")),
      m_table(new Table<Entry>(
          "found",
          {{{tr("Kind"), 6, Heading::Text, true}, [](const Entry &one) { return Cell{one.kind}; }},
           {{tr("Name"), 20, Heading::Text, true}, [](const Entry &one) { return Cell{one.title}; }},
           {{tr("Details"), 12, Heading::Text, true}, [](const Entry &one) { return Cell{one.detail}; }}})),
      m_hint(caption())
{
    for (QAction *action : actions) {
        if (action->isEnabled() && action->isVisible())
            m_commands.append({tr("Command"), action->text(),
                               action->shortcut().toString(QKeySequence::NativeText),
                               [action] { action->trigger(); }});
    }
    addControlsOf(page);
    m_table->setAccessibleName(tr("Found"));
    m_table->horizontalHeader()->hide();
    m_table->onActivated(this, [this](const Entry & /*entry*/) { openSelected(); });
    add(m_search);
    add({m_table, 1});
    addToFooter(m_hint);
    addKey(m_search, {Qt::Key_Down}, [this] { moveSelection(1); })->setAutoRepeat(true);
    addKey(m_search, {Qt::Key_Up}, [this] { moveSelection(-1); })->setAutoRepeat(true);
    addKey(m_search, {Qt::Key_Return, Qt::Key_Enter}, [this] { openSelected(); });
    connect(m_search, &QLineEdit::textChanged, this, &Palette::showCommands);
    showCommands();
    m_search->setFocus();
    resizeTo(48, 28);
}

void Palette::addControlsOf(const Page &page)
{
    for (QPushButton *one : page.offeredButtons()) {
        const QString title = one->text().trimmed();
        if (std::ranges::count(m_commands, title, &Entry::title) == 0)
            m_commands.append({tr("Command"), title, tr("On this screen"), [target = QPointer(one)] {
                                   if (target)
                                       target->click();
                               }});
    }
    for (QTabBar *tabs : page.findChildren<QTabBar *>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (tab != tabs->currentIndex() && tabs->isTabVisible(tab) && tabs->isTabEnabled(tab))
                m_commands.append(
                    {tr("Command"), tabs->tabText(tab), tr("On this screen"), [target = QPointer(tabs), tab] {
                         if (target)
                             target->setCurrentIndex(tab);
                     }});
        }
    }
}

void Palette::showCommands()
{
    m_finding.discard();
    m_hint->setText(tr("Up and Down choose, Return opens"));
    m_table->setRows({});
    QList<Entry> fitting = m_commands;
    fitting.removeIf([this](const Entry &one) { return !hasEveryWord(one.title, typed()); });
    offer(fitting);
}

void Palette::findVendors()
{
    if (typed().isEmpty())
        return;
    m_finding.await(this, review::listVendors(m_context.workspace(), {typed(), mostOfAKind}),
                    [this](const Result<review::VendorList> &found) {
                        banners().deliver(found, [this](const review::VendorList &list) {
                            for (const Vendor &vendor : list.vendors)
                                offer({{tr("Vendor"), vendor.payee.name, vendor.payee.number,
                                        [&context = m_context, payee = vendor.payee] {
                                            emit context.vendorRequested(payee);
                                        }}});
                            findPayments();
                        });
                    });
}

void Palette::findPayments()
{
    const review::PaymentQuery query{typed(), 0, mostOfAKind, decimalFrom(typed())};
    m_finding.await(
        this, review::searchPayments(m_context.workspace(), query),
        [this](const Result<QList<PaymentRecord>> &found) {
            banners().deliver(found, [this](const QList<PaymentRecord> &lines) {
                for (const PaymentRecord &line : lines)
                    offer({{tr("Payment"), subjectOf({line}),
                            dotted({textOf(line.payment.date), line.payment.reference, chipOf(line).text}),
                            [&context = m_context, line] { showPayment(context, context.window(), line); }}});
                findInvoices();
            });
        });
}

void Palette::findInvoices()
{
    if (!m_invoices)
        m_invoices = review::listInvoices(m_context.workspace());
    m_finding.await(this, *m_invoices, [this](const Result<review::InvoiceList> &found) {
        banners().deliver(found, [this](const review::InvoiceList &list) {
            QList<Entry> entries;
            const QString words = typed();
            for (const review::InvoiceStanding &one : list.invoices) {
                const Invoice invoice = withProposed(one.kept.invoice, one.kept.proposed);
                const QString title = dotted({invoice.seller, invoice.number});
                if (hasEveryWord(title + u' ' + one.kept.document.name, words))
                    entries.append({tr("Invoice"), title,
                                    dotted({review::titleOf(one.state), one.kept.document.name}),
                                    [&context = m_context, kept = one.kept] {
                                        showDocument(context, context.window(), {kept.document, kept}, {});
                                    }});
                if (entries.size() == mostOfAKind)
                    break;
            }
            offer(entries);
            if (m_table->rows().isEmpty())
                m_hint->setText(tr("Nothing matches"));
        });
    });
}

void Palette::offer(const QList<Entry> &entries)
{
    m_table->showRows(m_table->rows() + entries, &Entry::title);
    if (m_table->selection().isEmpty())
        m_table->selectRow(0);
}

void Palette::moveSelection(int rows)
{
    m_table->selectRow(m_table->currentIndex().row() + rows);
}

void Palette::openSelected()
{
    for (const Entry &chosen : m_table->selection()) {
        accept();
        chosen.open();
    }
}

} // namespace countersign::ui
