#include "ui/shell/WorkspaceView.h"

#include "core/review/people/SigningKeys.h"
#include "ui/bank/BankPage.h"
#include "ui/history/HistoryPage.h"
#include "ui/invoices/InvoicesPage.h"
#include "ui/record/RecordCare.h"
#include "ui/review/ReviewPage.h"
#include "ui/runs/RunsPage.h"
#include "ui/settings/SettingsDialog.h"
#include "ui/setup/SetUpList.h"
#include "ui/shell/Palette.h"
#include "ui/shell/Screens.h"
#include "ui/shell/Sidebar.h"
#include "ui/theme/Icons.h"
#include "ui/theme/Preferences.h"
#include "ui/vendors/VendorsPage.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QUrl>

namespace countersign::ui {

namespace {

/// The workspace that was open last, and the place of its page in the sidebar.
constexpr auto lastWorkspaceKey = "page/workspace"_L1;
constexpr auto lastPageKey = "page/place"_L1;

/// Without a database's account or password.
QString pathOf(const review::Workspace &workspace)
{
    const QString &location = workspace.location();
    return review::Workspace::isOnServer(location) ? QUrl(location).path() : location;
}

} // namespace

WorkspaceView::WorkspaceView(const std::shared_ptr<review::Workspace> &workspace, Appearance &appearance,
                             const WindowCommands &windowCommands)
    : m_banners(new Banners(this)),
      m_jobs(new Jobs),
      m_context(workspace, m_banners, m_jobs),
      m_agents(m_context),
      m_intake(m_context, m_agents),
      m_watcher(m_context, m_agents),
      m_commands(makeCommands(appearance, windowCommands)),
      m_investigator(m_context, m_agents, m_commands.settings),
      m_pages(new QStackedWidget),
      m_pageActions(makePageActions()),
      m_review(m_pages->findChild<ReviewPage *>()),
      m_runs(m_pages->findChild<RunsPage *>()),
      m_bank(m_pages->findChild<BankPage *>()),
      m_vendors(m_pages->findChild<VendorsPage *>()),
      m_invoices(m_pages->findChild<InvoicesPage *>()),
      m_history(m_pages->findChild<HistoryPage *>()),
      m_pane(new Pane(m_pages)),
      m_content(column({{m_pane, 1}}, 0)),
      m_sidebar(new Sidebar(m_pageActions, m_commands, makeMenu(windowCommands), m_jobs))
{
    m_banners->setContentsMargins(space::l, space::m, space::l, 0);
    m_sidebar->setWorkspace(QFileInfo(workspace->location()).completeBaseName(),
                            QDir::toNativeSeparators(workspace->location()));
    setLayout(row({m_sidebar, {m_content, 1}}, 0));

    connect(&m_agents, &Agents::settingsChanged, this, [this] { m_sidebar->setMode(m_agents.mode()); });
    connect(&m_context, &ScreenContext::changed, this, &WorkspaceView::showWhatWaits);
    followRequests();
    for (QAction *action : std::as_const(m_needWorkspace))
        action->setEnabled(false);
    // It fails as opening does, and a watched folder may need the key at once.
    await(this, review::unlockKey(*workspace),
          [this, windowCommands](const Result<void> &opened) { showOpened(opened, windowCommands); });
}

void WorkspaceView::followRequests()
{
    connect(&m_intake, &IntakeFlow::batchReviewed, this, &WorkspaceView::showBatch);
    connect(&m_watcher, &FolderWatcher::batchRequested, this, &WorkspaceView::showBatch);
    connect(&m_context, &ScreenContext::casesRequested, this, &WorkspaceView::showBatch);
    connect(&m_watcher, &FolderWatcher::fileRequested, this,
            [this](const QString &path) { m_intake.bringFiles({path}, Errand::Review); });
    connect(&m_context, &ScreenContext::alarmsRequested, this, [this] {
        showPage(m_bank);
        m_bank->showAlarms();
    });
    connect(&m_context, &ScreenContext::recoveryRequested, this, [this](PaymentId duplicate) {
        showPage(m_bank);
        m_bank->showRecovery(duplicate);
    });
    connect(&m_intake, &IntakeFlow::scanRequested, this, [this] {
        m_banners->dismiss();
        showPage(m_history);
        m_history->scan();
    });
    connect(&m_context, &ScreenContext::vendorRequested, this, [this](const Payee &vendor) {
        showPage(m_vendors);
        m_vendors->showVendor(vendor);
    });
    connect(m_review, &ReviewPage::runRequested, this, [this](BatchId batch) {
        m_runs->choose(batch);
        showPage(m_runs);
    });
}

void WorkspaceView::showBatch(BatchId batch)
{
    m_runs->choose(batch);
    m_review->showBatch(batch);
    showPage(m_review);
}

void WorkspaceView::showWhatWaits()
{
    int held = 0;
    for (const BatchSummary &batch : m_context.standingBatches())
        held += batch.held.count;
    const auto open =
        int(std::ranges::count_if(m_context.alarms(), [](const Alarm &alarm) { return !alarm.closure; }));
    m_sidebar->setCount(m_pages->indexOf(m_review),
                        held > 0 ? Sidebar::tr("%Ln held", nullptr, held) : QString());
    m_sidebar->setCount(m_pages->indexOf(m_bank),
                        open > 0 ? Sidebar::tr("%Ln alarm(s)", nullptr, open) : QString());

    // The window opens on them, and every other page has a banner until they are closed.
    const int elsewhere = m_pages->currentWidget() == m_bank ? 0 : open;
    const std::optional<int> before = std::exchange(m_alarmsShown, elsewhere);
    const QString topic = u"alarms"_s;
    if (!before && open > 0)
        emit m_context.alarmsRequested();
    else if (elsewhere == 0)
        m_banners->dismiss(topic);
    else if (before != elsewhere)
        m_banners->post({.tone = Tone::Bad,
                         .text = tr("What the bank did differs from what was approved. %Ln alarm(s) open.",
                                    nullptr, open),
                         .offers = {{tr("Show"), [this] { emit m_context.alarmsRequested(); }}},
                         .topic = topic,
                         .standing = true});
}

QAction *WorkspaceView::command(const QString &iconName, const QString &text, const QKeySequence &keys,
                                const Action &action)
{
    QAction *made = addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, keys, this, action);
    made->setAutoRepeat(false);
    m_needWorkspace << made;
    return made;
}

Commands WorkspaceView::makeCommands(Appearance &appearance, const WindowCommands &windowCommands)
{
    const auto choose = [this](const QString &title, Errand errand) {
        return [=, this] {
            chooseFiles(this, title,
                        [=, this](const QStringList &paths) { m_intake.bringFiles(paths, errand); });
        };
    };
    const auto settings = [this, &appearance](SettingsDialog::Tab tab) {
        return
            [this, &appearance, tab] { (new SettingsDialog(m_context, m_agents, appearance, tab))->open(); };
    };
    command({}, tr("Paste payments"), QKeySequence::Paste,
            [this] { bringText(QGuiApplication::clipboard()->text()); });
    return {.reviewFile = command(u"file-earmark-arrow-up"_s, tr("Review a file…"), Qt::CTRL | Qt::Key_O,
                                  choose(tr("Review a file"), Errand::Review)),
            .typePayments = command(u"pencil-square"_s, tr("Type or paste…"), Qt::CTRL | Qt::Key_N,
                                    [this] { bringText({}); }),
            .importHistory = command(u"box-arrow-in-down"_s, tr("Import history…"), Qt::CTRL | Qt::Key_I,
                                     choose(tr("Import payment history"), Errand::History)),
            .importFromBank =
                command(u"bank"_s, tr("Import from the bank…"), Qt::CTRL | Qt::Key_B,
                        choose(tr("Import statements, status reports or returns"), Errand::Bank)),
            .importMaster = command({}, tr("Import a vendor master…"), {},
                                    [this] { m_vendors->chooseFileOf(MasterDialog::Errand::Vendors); }),
            .editPolicy = command({}, tr("Set the policy…"), {}, settings(SettingsDialog::PolicyTab)),
            .editSanctions = command({}, tr("Sanctions lists…"), {}, settings(SettingsDialog::SanctionsTab)),
            .setUp = command({}, tr("Set up the controls…"), {},
                             [this] { showSetUp(m_context, m_agents, m_commands); }),
            .find = command(u"search"_s, tr("Find…"), Qt::CTRL | Qt::Key_K, [this] { showPalette(); }),
            .trySample = windowCommands.trySample,
            .exploreCompany = windowCommands.exploreCompany,
            .settings = command(u"gear"_s, tr("Settings…"), Qt::CTRL | Qt::Key_Comma,
                                settings(SettingsDialog::ModelTab))};
}

void WorkspaceView::showPalette()
{
    QList<QAction *> all = m_pageActions;
    for (QAction *action : actions() + window()->actions()) {
        if (!all.contains(action) && action != m_commands.find && !action->text().isEmpty())
            all << action;
    }
    (new Palette(m_context, all, *static_cast<Page *>(m_pages->currentWidget())))->open();
}

QList<QAction *> WorkspaceView::makePageActions()
{
    auto *group = new QActionGroup(this);
    for (const Screen &screen : makeScreens(m_context, m_agents, m_watcher, m_commands)) {
        constexpr int digits = 10;
        const auto key = Qt::Key(Qt::Key_0 + (m_pages->addWidget(screen.page) + 1) % digits);
        group
            ->addAction(command(screen.iconName, screen.title, Qt::CTRL | key,
                                [this, page = screen.page] { showPage(page); }))
            ->setCheckable(true);
    }
    return group->actions();
}

QMenu *WorkspaceView::makeMenu(const WindowCommands &windowCommands)
{
    auto *menu = new QMenu(this);
    const auto add = [&](const QString &text, void (*step)(ScreenContext &)) {
        menu->addAction(command({}, text, {}, [this, step] { step(m_context); }));
    };
    menu->addAction(m_commands.setUp);
    menu->addSeparator();
    add(tr("Verify the record"), &verifyWorkspace);
    add(tr("Verify against an export…"), &verifyAgainstExport);
    add(tr("Verify a file…"), &verifyFile);
    add(tr("Back up…"), &backUp);
    menu->addAction(windowCommands.restore);
    menu->addSeparator();
    menu->addActions({windowCommands.ownWorkspace, windowCommands.openWorkspace, windowCommands.newWorkspace,
                      windowCommands.trySample, windowCommands.exploreCompany});
    menu->addSeparator();
    menu->addActions({windowCommands.connectToServer, windowCommands.moveToServer});
    menu->addSeparator();
    menu->addActions({windowCommands.help, windowCommands.diagnostics, windowCommands.quit});
    return menu;
}

void WorkspaceView::showOpened(const Result<void> &opened, const WindowCommands &windowCommands)
{
    if (!opened) {
        QAction *openAnother =
            m_context.workspace().isShared() ? windowCommands.connectToServer : windowCommands.openWorkspace;
        QList<Offer> offers{{tr("Retry"), [this] { emit reopenRequested(); }}};
        if (QAction *restore = windowCommands.restore; restore->isVisible())
            offers.append({restore->text(), [restore] { restore->trigger(); }});
        m_content->insertWidget(0, m_banners);
        m_banners->post(
            {.tone = Tone::Bad, .text = opened.error().message, .offers = offers, .standing = true});
        return m_pane->showEmpty(icon(iconNameOf(Tone::Bad), Tone::Bad),
                                 tr("This workspace could not be opened."),
                                 {openAnother->text(), [openAnother] { openAnother->trigger(); }});
    }
    for (QAction *action : std::as_const(m_needWorkspace))
        action->setEnabled(true);
    if (const review::Workspace &workspace = m_context.workspace(); workspace.isShared())
        m_sidebar->setWorkspace(tr("%1 as %2").arg(workspace.location().section(u'/', -1), workspace.actor()),
                                workspace.location());
    m_pane->showContent();
    if (preference(lastWorkspaceKey) == pathOf(m_context.workspace()))
        m_pages->setCurrentIndex(preference(lastPageKey).toInt());
    showPage(m_pages->currentWidget());
    m_alarmsShown.reset();
    m_context.refresh();
    m_watcher.resume();
}

void WorkspaceView::showPage(QWidget *page)
{
    m_pages->setCurrentWidget(page);
    m_pageActions[m_pages->currentIndex()]->setChecked(true);
    page->setFocus();
    // An officer who has chosen a page is not led away from it, even if the alarms are still being read.
    m_alarmsShown = m_alarmsShown.value_or(0);
    showWhatWaits();
    setPreference(lastWorkspaceKey, pathOf(m_context.workspace()));
    setPreference(lastPageKey, m_pages->currentIndex());
}

void WorkspaceView::showSample(const std::function<review::Future<Batch>(review::Workspace &)> &fill,
                               const Action &leave)
{
    QPushButton *back = linkButton(tr("Back to my workspace"), this, leave);
    withIcon(back, icon(u"arrow-left"_s, Tone::Info));
    QBoxLayout *strip = row({label(tr("Sample workspace"), Type::Strong),
                             {new ShortLabel(tr("Nothing that you do here is kept.")), 1},
                             back});
    m_content->insertWidget(0, named(frame("strip", padded(strip, space::xl, space::xs)), "sample"));
    m_jobs->run(
        tr("Reviewing the sample"), [&] { return fill(m_context.workspace()); },
        [this](const Result<Batch> &sample) {
            m_banners->deliver(sample,
                               [this](const Batch &batch) { m_agents.takeOver(batch.summary, false); });
        });
}

void WorkspaceView::bringFiles(const QStringList &paths)
{
    const QWidget *shown = m_pages->currentWidget();
    const Errand errand = shown == m_history ? Errand::History
                          : shown == m_bank  ? Errand::Bank
                                             : Errand::Review;
    await(this, m_context.workspace().opened(), [=, this](const Result<void> &opened) {
        if (!opened)
            return;
        if (m_pages->currentWidget() == m_invoices)
            m_invoices->bringIn(paths);
        else if (m_pages->currentWidget() == m_vendors)
            m_vendors->bringFile(paths.first(), MasterDialog::Errand::Vendors);
        else
            m_intake.bringFiles(paths, errand);
    });
}

void WorkspaceView::bringText(const QString &text)
{
    if (m_commands.typePayments->isEnabled())
        m_intake.bringText(text);
}

} // namespace countersign::ui
