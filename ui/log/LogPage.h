#pragma once

#include "core/review/browsing/PeriodLogs.h"
#include "core/review/log/LogExport.h"
#include "ui/context/Commands.h"
#include "ui/context/Page.h"
#include "ui/widgets/Await.h"

namespace countersign::ui {

class Agents;
class LogFilterBar;
class LogTable;
class Pane;
class PaymentActions;
class PeriodChoice;
class StoppedTiles;

/// The reviewed payments of a period, across batches, under what was stopped.
class LogPage : public Page
{
    Q_OBJECT

public:
    LogPage(ScreenContext &context, Agents &agents, const Commands &commands);
    ~LogPage() override;

protected:
    void reload() override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeBody();
    QPushButton *exportButton();
    LogQuery query() const;
    void showLog(const review::OpenedLog &opened);
    void showBriefing();
    void showSelection();
    void exportShown(review::LogFormat format);

    Agents &m_agents;
    Commands m_commands;
    PeriodChoice *m_period;
    QLabel *m_updating;
    QBoxLayout *m_briefingLine;
    QWidget *m_briefing = nullptr;
    QPushButton *m_brief;
    StoppedTiles *m_tiles;
    LogFilterBar *m_filters;
    LogTable *m_table;
    Pane *m_entries;
    QLabel *m_subject;
    PaymentActions *m_actions;
    Pane *m_pane;
    PeriodLog m_shown;
    Latest m_loading;
    std::stop_source m_stop;
};

} // namespace countersign::ui
