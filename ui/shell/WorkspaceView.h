#pragma once

#include "ui/agents/Agents.h"
#include "ui/context/Commands.h"
#include "ui/intake/FolderWatcher.h"
#include "ui/intake/IntakeFlow.h"
#include "ui/investigation/Investigator.h"

class QMenu;
class QStackedWidget;

namespace countersign::ui {

class Appearance;
class BankPage;
class RunsPage;
class HistoryPage;
class InvoicesPage;
class Pane;
class ReviewPage;
class Sidebar;
class VendorsPage;

/// All that the window shows of one workspace. Opening another workspace makes another view.
class WorkspaceView : public QWidget
{
    Q_OBJECT

public:
    /// What the window itself does, for this view to offer.
    struct WindowCommands {
        QAction *trySample = nullptr;
        QAction *exploreCompany = nullptr;
        QAction *openWorkspace = nullptr;
        QAction *newWorkspace = nullptr;
        QAction *restore = nullptr;
        QAction *connectToServer = nullptr;
        QAction *moveToServer = nullptr;
        QAction *ownWorkspace = nullptr;
        QAction *help = nullptr;
        QAction *diagnostics = nullptr;
        QAction *quit = nullptr;
    };

    WorkspaceView(const std::shared_ptr<review::Workspace> &workspace, Appearance &appearance,
                  const WindowCommands &windowCommands);

    /// Marks the workspace as a sample, and fills it.
    void showSample(const std::function<review::Future<Batch>(review::Workspace &)> &fill,
                    const Action &leave);
    /// As what the page that is shown is about, and otherwise for review.
    void bringFiles(const QStringList &paths);
    void bringText(const QString &text);
    void report(const Error &error) { m_banners->report(error); }
    ScreenContext &context() { return m_context; }
    void refresh() { m_context.refresh(); }

signals:
    void reopenRequested();

private:
    QAction *command(const QString &iconName, const QString &text, const QKeySequence &keys,
                     const Action &action);
    Commands makeCommands(Appearance &appearance, const WindowCommands &windowCommands);
    QList<QAction *> makePageActions();
    QMenu *makeMenu(const WindowCommands &windowCommands);
    void followRequests();
    void showPalette();
    void showWhatWaits();
    void showBatch(BatchId batch);
    void showPage(QWidget *page);
    void showOpened(const Result<void> &opened, const WindowCommands &windowCommands);

    Banners *m_banners;
    Jobs *m_jobs;
    ScreenContext m_context;
    Agents m_agents;
    IntakeFlow m_intake;
    FolderWatcher m_watcher;
    /// Off until the workspace has opened.
    QList<QAction *> m_needWorkspace;
    Commands m_commands;
    Investigator m_investigator;

    QStackedWidget *m_pages;
    QList<QAction *> m_pageActions;
    ReviewPage *m_review;
    RunsPage *m_runs;
    BankPage *m_bank;
    VendorsPage *m_vendors;
    InvoicesPage *m_invoices;
    HistoryPage *m_history;
    Pane *m_pane;
    QBoxLayout *m_content;
    Sidebar *m_sidebar;
    /// How many open alarms the banner speaks of. Empty until they are first known.
    std::optional<int> m_alarmsShown;
};

} // namespace countersign::ui
