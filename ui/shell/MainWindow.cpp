#include "ui/shell/MainWindow.h"

#include "core/base/Background.h"
#include "core/base/Log.h"
#include "core/review/Sample.h"
#include "core/review/SampleCompany.h"
#include "core/review/record/Backups.h"
#include "ui/shell/Help.h"
#include "ui/theme/Preferences.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/TabOrder.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QTemporaryDir>

namespace countersign::ui {
namespace {

constexpr auto geometryKey = "geometry"_L1;
constexpr QSize firstSize{1280, 720};

QStringList localFilesOf(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(review::Workspace::Options options, Appearance &appearance)
    : m_options(std::move(options)),
      m_appearance(appearance)
{
    logs::keepRecentLines();
    const PathChosen open = [this](const QString &path) { openWorkspace(path); };
    m_commands = {
        .trySample = addAction(tr("Try the sample"), this, [this] { openSample(Sample::FourLines); }),
        .exploreCompany = addAction(tr("Explore a company"), this, [this] { openSample(Sample::Company); }),
        .openWorkspace = addAction(tr("Open another workspace…"), this,
                                   [this, open] { chooseFile(this, tr("Open a workspace"), open); }),
        .newWorkspace = addAction(
            tr("New workspace…"), this,
            [this, open] { chooseNewFile(this, tr("New workspace"), u"payments.countersign"_s, open); }),
        .restore = addAction(tr("Restore a backup…"), this,
                             [this] {
                                 chooseFile(this, tr("Choose a backup"),
                                            [this](const QString &path) { confirmRestoring(path); });
                             }),
        .connectToServer = addAction(tr("Connect to a team server…"), this,
                                     [this] { showServerDialog(ServerDialog::Errand::Connect); }),
        .moveToServer = addAction(tr("Move this workspace to a team server…"), this,
                                  [this] { showServerDialog(ServerDialog::Errand::Move); }),
        .ownWorkspace = addAction(tr("Open my own workspace"), this,
                                  [this] { openWorkspace(review::Workspace::defaultLocation()); }),
        .help = addAction(tr("Keys"), Qt::Key_F1, this, [this] { showHelp(this); }),
        .diagnostics = addAction(tr("Copy diagnostics"), this, &MainWindow::copyDiagnostics),
        .quit = addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)};
    m_commands.help->setShortcuts({Qt::Key_F1, Qt::Key_Question});
    setAcceptDrops(true);
    if (!restoreGeometry(preference(geometryKey).toByteArray())) {
        resize(firstSize);
        // The window's frame needs room too.
        if (const QSize room = screen()->availableSize();
            room.width() <= firstSize.width() || room.height() < firstSize.height() + 3 * em())
            setWindowState(Qt::WindowMaximized);
    }
    showWorkspace(m_options);
}

void MainWindow::openWorkspace(const QString &location)
{
    m_options.location = location;
    showWorkspace(m_options);
    await(this, inBackground(&settings::leaveTeamServer), [this](const Result<void> &saved) {
        if (!saved)
            m_view->report(saved.error());
    });
}

void MainWindow::showServerDialog(ServerDialog::Errand errand)
{
    auto *dialog = new ServerDialog(m_view->context(), errand);
    connect(dialog, &ServerDialog::connected, this, [this](const QString &url, const QString &note) {
        m_options.location = url;
        showWorkspace(m_options);
        if (!note.isEmpty())
            m_view->context().banners().post({Tone::Info, note});
    });
    dialog->open();
}

void MainWindow::confirmRestoring(const QString &backup)
{
    auto *dialog = new Dialog(tr("Restore %1?").arg(QFileInfo(backup).fileName()), this);
    dialog->addText(
        tr("The backup is verified, and takes the place of this workspace, which is set aside in its folder. "
           "What was done since the backup is not in it."));
    dialog->addButton(tr("Restore"), [this, dialog, backup] {
        dialog->accept();
        restore(backup);
    });
    dialog->open();
}

void MainWindow::restore(const QString &backup)
{
    // The workspace must close first, so this is done on the way to opening it again.
    const auto outcome = std::make_shared<Result<review::Restoration>>();
    review::Workspace::Options options = m_options;
    options.beforeOpening = [outcome, backup, own = m_options] {
        *outcome = guarded(review::restoreBackup, backup, own);
    };
    showWorkspace(options);
    await(m_view, m_view->context().workspace().opened(), [view = m_view, outcome](const Result<void> &) {
        if (!*outcome)
            return view->report(outcome->error());
        if (const Proposed &proposed = (*outcome)->proposed)
            return view->context().banners().post(noticeOfProposing(*proposed));
        QStringList details = (*outcome)->warnings;
        const Tone tone = details.isEmpty() ? Tone::Good : Tone::Warning;
        if (!(*outcome)->setAside.isEmpty())
            details << tr("What was there is set aside as %1.")
                           .arg(QDir::toNativeSeparators((*outcome)->setAside));
        view->context().banners().post(
            {tone, tr("The backup is verified, and is now the workspace."), details});
    });
}

void MainWindow::copyDiagnostics()
{
    QGuiApplication::clipboard()->setText(logs::diagnostics());
    m_view->context().banners().post(
        {Tone::Good, tr("The diagnostics are on the clipboard. They hold no payments, names or keys.")});
}

std::weak_ptr<review::Workspace> MainWindow::workspace() const
{
    return m_view->context().workspace().weak_from_this();
}

void MainWindow::openSample(Sample which)
{
    using Folder = Result<std::shared_ptr<QTemporaryDir>>;
    await(this, inBackground([] { return Folder(std::make_shared<QTemporaryDir>()); }),
          [this, which](const Folder &made) {
              if (!made)
                  return m_view->report(made.error());
              const std::shared_ptr<QTemporaryDir> &folder = *made;
              if (!folder->isValid())
                  return m_view->report(
                      {ErrorCode::Storage,
                       tr("The sample needs a temporary folder: %1").arg(folder->errorString())});
              review::Workspace::Options options = m_options;
              options.location = folder->filePath(tr("Sample") + ".countersign"_L1);
              showWorkspace(options, folder);
              m_commands.moveToServer->setVisible(false);
              m_commands.restore->setVisible(false);
              const auto fill = [&](review::Workspace &workspace) {
                  return which == Sample::Company
                             ? review::loadSampleCompany(workspace, folder->filePath(u"company"_s))
                             : review::reviewSample(workspace);
              };
              m_view->showSample(fill, [this] { showWorkspace(m_options); });
          });
}

void MainWindow::showWorkspace(const review::Workspace::Options &options,
                               const std::shared_ptr<void> &keptUntilClosed)
{
    // Closing waits for work that is under way, which is not for this thread to do.
    const std::shared_ptr<review::Workspace> workspace(
        new review::Workspace(options), [keptUntilClosed](review::Workspace *closing) {
            closing->moveToThread(nullptr);
            QThreadPool::globalInstance()->start([closing, keptUntilClosed] { delete closing; });
        });
    m_view = new WorkspaceView(workspace, m_appearance, m_commands);
    connect(m_view, &WorkspaceView::reopenRequested, this, [this] { showWorkspace(m_options); });
    setCentralWidget(m_view);
    setWindowTitle(tr("%1 – Countersign").arg(QFileInfo(workspace->location()).completeBaseName()));
    m_commands.moveToServer->setVisible(!workspace->isShared());
    m_commands.restore->setVisible(!workspace->isShared());
    m_commands.ownWorkspace->setVisible(options.location != review::Workspace::defaultLocation());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Only ever a copy, so that the file stays where it came from.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(*event->mimeData()).isEmpty() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList paths = localFilesOf(*event->mimeData()); !paths.isEmpty())
        m_view->bringFiles(paths);
    else
        m_view->bringText(event->mimeData()->text());
}

void MainWindow::changeEvent(QEvent *event)
{
    // Another process may have worked in the workspace meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_view->refresh();
    QMainWindow::changeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusInLayoutOrder(this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    setPreference(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace countersign::ui
