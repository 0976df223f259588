#include "ui/bank/BankPage.h"

#include "ui/bank/AlarmList.h"
#include "ui/bank/ArrivalList.h"
#include "ui/bank/RecoveryList.h"
#include "ui/bank/ReleaseList.h"

#include <QAction>
#include <QTabWidget>

namespace countersign::ui {

BankPage::BankPage(ScreenContext &context, const Commands &commands, FolderWatcher &watcher)
    : Page(context),
      m_tabs(new QTabWidget),
      m_alarms(new AlarmList(context, commands)),
      m_releases(new ReleaseList(context)),
      m_recovery(new RecoveryList(context))
{
    m_tabs->addTab(m_alarms, tr("Alarms"));
    m_tabs->addTab(m_releases, tr("Releases"));
    m_tabs->addTab(m_recovery, tr("Recovery"));
    m_tabs->addTab(new ArrivalList(watcher), tr("Watched folder"));
    QBoxLayout *body = column({m_tabs});
    body->setContentsMargins(space::xl, space::xs, space::xl, 0);
    QAction *import = commands.importFromBank;
    setLayout(column({header(row({label(tr("Bank"), Type::Title), Stretch(),
                                  button(import->text(), this, [import] { import->trigger(); })})),
                      bannerPlace(),
                      {body, 1}},
                     0));
    setFocusProxy(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, &BankPage::reload);
}

void BankPage::showAlarms()
{
    m_tabs->setCurrentWidget(m_alarms);
    m_alarms->setFocus();
}

void BankPage::showRecovery(PaymentId duplicate)
{
    m_recovery->choose(duplicate);
    m_tabs->setCurrentWidget(m_recovery);
    m_recovery->reload();
}

void BankPage::reload()
{
    m_alarms->reload();
    if (m_tabs->currentWidget() == m_releases)
        m_releases->reload();
    if (m_tabs->currentWidget() == m_recovery)
        m_recovery->reload();
}

} // namespace countersign::ui
