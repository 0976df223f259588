#pragma once

#include "core/payments/AuditLog.h"
#include "ui/context/Commands.h"
#include "ui/context/Page.h"
#include "ui/runs/RunProgress.h"

namespace countersign::ui {

class Agents;
class BatchList;
class RunView;
class Pane;

/// The batches on the left, and the chosen one's log on the right.
class RunsPage : public Page
{
    Q_OBJECT

public:
    RunsPage(ScreenContext &context, Agents &agents, const Commands &commands);

    /// The page opens on this batch when it is next shown.
    void choose(BatchId batch) { m_wanted = batch; }

protected:
    void reload() override;

private:
    QWidget *makeActions();
    void loadRun();
    void loadLog(BatchId id, const review::RunAlarms &alarms);
    void showFailure(const Error &error);
    void showLog(const AuditLog &log);
    void showProgress(const RunProgress &progress);
    void takeNextStep();
    void exportSummary();

    Agents &m_agents;
    Commands m_commands;
    BatchList *m_list;
    RunView *m_view;
    Pane *m_pane;
    QLabel *m_batchLine;

    QAction *m_recheck = nullptr;
    QAction *m_assess = nullptr;
    QAction *m_ownSchema = nullptr;
    QAction *m_withdraw = nullptr;
    QPushButton *m_release = nullptr;
    QPushButton *m_next = nullptr;
    QWidget *m_actions;

    Latest m_loading;
    BatchId m_wanted = 0;
    /// The batch on show, and who wrote its log.
    BatchSummary m_batch;
    LogAuthor m_author = LogAuthor::Ledger;
    RunProgress::NextStep m_nextStep = RunProgress::Nothing;
};

} // namespace countersign::ui
