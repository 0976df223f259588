#include "ui/record/RecordPage.h"

#include "ui/record/EventList.h"
#include "ui/record/KeyList.h"
#include "ui/record/MemberList.h"
#include "ui/record/PackDialog.h"
#include "ui/record/RecordCare.h"

#include <QAction>
#include <QTabWidget>

namespace countersign::ui {

RecordPage::RecordPage(ScreenContext &context)
    : Page(context),
      m_events(new EventList(context)),
      m_members(new MemberList(context)),
      m_keys(new KeyList(context))
{
    auto *tabs = new QTabWidget;
    tabs->addTab(m_events, tr("Events"));
    tabs->addTab(m_members, tr("Members"));
    tabs->addTab(m_keys, tr("Signing keys"));
    QBoxLayout *body = column({tabs});
    body->setContentsMargins(space::xl, space::xs, space::xl, 0);
    setLayout(column({header(row({label(tr("Record"), Type::Title), Stretch(),
                                  button(tr("Verify"), this, [&context] { verifyWorkspace(context); }),
                                  button(tr("Audit pack…"), this, [&context] { askForPack(context); })})),
                      bannerPlace(),
                      {body, 1}},
                     0));
    setFocusProxy(tabs);
    addAction(QString(), QKeySequence::Find, this, [this, tabs] {
        tabs->setCurrentWidget(m_events);
        m_events->setFocus();
    });
}

void RecordPage::reload()
{
    m_events->reload();
    m_members->reload();
    m_keys->reload();
}

} // namespace countersign::ui
