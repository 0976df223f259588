#pragma once

#include "ui/context/Commands.h"
#include "ui/context/Page.h"

class QTabWidget;

namespace countersign::ui {

class AlarmList;
class FolderWatcher;
class RecoveryList;
class ReleaseList;

class BankPage : public Page
{
    Q_OBJECT

public:
    BankPage(ScreenContext &context, const Commands &commands, FolderWatcher &watcher);

    void showAlarms();
    void showRecovery(PaymentId duplicate);

protected:
    void reload() override;

private:
    QTabWidget *m_tabs;
    AlarmList *m_alarms;
    ReleaseList *m_releases;
    RecoveryList *m_recovery;
};

} // namespace countersign::ui
