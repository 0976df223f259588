#pragma once

#include "core/review/workspace/Workspace.h"
#include "ui/shell/WorkspaceView.h"
#include "ui/team/ServerDialog.h"

#include <QMainWindow>

namespace countersign::ui {

/// Holds one workspace at a time, and takes what is dropped on it.
/// A workspace closes on the global thread pool, so wait for that pool after destroying the window.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(review::Workspace::Options options, Appearance &appearance);

    void bringFiles(const QStringList &paths) { m_view->bringFiles(paths); }
    /// It may outlive the window, while an agent stops.
    std::weak_ptr<review::Workspace> workspace() const;

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void openWorkspace(const QString &location);
    void showServerDialog(ServerDialog::Errand errand);
    void confirmRestoring(const QString &backup);
    void restore(const QString &backup);
    void copyDiagnostics();
    enum class Sample { FourLines, Company };

    void openSample(Sample which);
    void showWorkspace(const review::Workspace::Options &options,
                       const std::shared_ptr<void> &keptUntilClosed = {});

    /// Of the officer's own workspace, also while the sample is shown.
    review::Workspace::Options m_options;
    Appearance &m_appearance;
    WorkspaceView::WindowCommands m_commands;
    WorkspaceView *m_view = nullptr;
};

} // namespace countersign::ui
