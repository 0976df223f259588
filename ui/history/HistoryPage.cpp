#include "ui/history/HistoryPage.h"

#include "ui/history/Imports.h"
#include "ui/history/PaymentSearch.h"
#include "ui/history/Scan.h"

#include <QAction>
#include <QTabWidget>

namespace countersign::ui {

HistoryPage::HistoryPage(ScreenContext &context, const Commands &commands)
    : Page(context),
      m_tabs(new QTabWidget),
      m_payments(new PaymentSearch(context, commands)),
      m_imports(new Imports(context)),
      m_scan(new Scan(context))
{
    m_tabs->addTab(m_payments, tr("Payments"));
    m_tabs->addTab(m_imports, tr("Imports"));
    m_tabs->addTab(m_scan, tr("Paid twice"));
    QBoxLayout *body = column({m_tabs});
    body->setContentsMargins(space::xl, space::xs, space::xl, 0);
    setLayout(column({header(row({label(tr("History"), Type::Title), Stretch(),
                                  button(tr("Scan history"), this, [this] { scan(); })})),
                      bannerPlace(),
                      {body, 1}},
                     0));
    setFocusProxy(m_tabs);
    addAction(QString(), QKeySequence::Find, this, [this] {
        m_tabs->setCurrentWidget(m_payments);
        m_payments->setFocus();
    });
}

void HistoryPage::scan()
{
    m_tabs->setCurrentWidget(m_scan);
    m_scan->start();
}

void HistoryPage::reload()
{
    m_payments->reload();
    m_imports->reload();
}

} // namespace countersign::ui
