#include "tests/support/ui/Office.h"

#include "core/base/Files.h"
#include "core/review/browsing/Browsing.h"
#include "tests/support/company/PostgresServer.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Appearance.h"
#include "ui/widgets/Pane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QThreadPool>

namespace countersign::test {
namespace {

class ModelTesting : public QObject
{
public:
    ModelTesting() { qApp->installEventFilter(this); }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool isOurs = QByteArrayView(watched->metaObject()->className()).startsWith("countersign::");
        if (const auto *view = qobject_cast<QAbstractItemView *>(watched);
            view && isOurs && event->type() == QEvent::Polish)
            new QAbstractItemModelTester(
                view->model(), QAbstractItemModelTester::FailureReportingMode::QtTest, view->model());
        return false;
    }
};

/// Keeps a test away from the settings of whoever runs it, with or without CTest.
void useScratchSettings()
{
    static const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

} // namespace

Office::Office(const Options &options) : m_options(options)
{
    useScratchSettings();
    if (const Result<void> saved = settings::saveModelSettings(options.model); !saved)
        qFatal("%s", qPrintable(saved.error().message));
    if (options.testsModels)
        m_modelTesting = std::make_unique<ModelTesting>();
    reopen();
}

Office::~Office()
{
    close();
}

ui::Appearance &Office::appearance() const
{
    static ui::Appearance *const appearance = [] {
        auto *made = new ui::Appearance;
        made->setParent(qApp);
        return made;
    }();
    return *appearance;
}

review::Workspace::Options Office::workspaceOptions(const QString &actor) const
{
    return {m_options.location.isEmpty() ? workspaceAt(path(u"Payments.countersign"_s), actor)
                                         : m_options.location,
            actor, [today = m_options.today] { return QDateTime(today, QTime(9, 30), Qt::UTC); }};
}

void Office::close()
{
    m_window.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QThreadPool::globalInstance()->waitForDone();
}

void Office::reopen(const QString &actor, const std::function<void(QWidget &)> &beforeItShows)
{
    close();
    m_window = std::make_unique<ui::MainWindow>(workspaceOptions(actor), appearance());
    setWindow(m_window.get());
    if (beforeItShows)
        beforeItShows(*m_window);
    m_window->showNormal();
    m_window->resize(1280, 720);
    waitUntil(u"the workspace to open"_s, [this] { return !sees(ui::Pane::tr("Loading…")); });
}

QString Office::write(const QString &name, const QByteArray &bytes) const
{
    if (const Result<void> written = writeFile(path(name), bytes); !written)
        giveUp(written.error().message);
    return path(name);
}

QByteArray Office::read(const QString &name) const
{
    const Result<QByteArray> bytes = readFile(path(name), std::numeric_limits<int>::max());
    if (!bytes)
        giveUp(bytes.error().message);
    return *bytes;
}

void Office::waitUntilAtRest() const
{
    ui::ScreenContext &context = m_window->findChild<ui::WorkspaceView *>()->context();
    const auto nothing = [](review::Session &) { return Result<void>(); };
    // Each thread answers in order, and what one answer shows may ask for more.
    constexpr int longestChainOfReads = 3;
    for (int round = 0; round < longestChainOfReads; ++round) {
        waitUntil(u"the window to rest"_s, [&] { return context.isAtRest(); });
        outcomeOf(context.workspace().read<void>(nothing));
        outcomeOf(context.workspace().readAtLength<void>(nothing));
        QCoreApplication::processEvents();
    }
}

void Office::confirmReading() const
{
    waitUntil(u"the reading"_s, [this] { return find<QPushButton>("confirm")->isEnabled(); });
    press(Qt::CTRL | Qt::Key_Return);
}

void Office::importHistory(const QString &file) const
{
    press(Qt::CTRL | Qt::Key_I);
    chooseFile(file);
    confirmReading();
    waitFor(u"Imported "_s);
}

void Office::review(const QString &file) const
{
    press(Qt::CTRL | Qt::Key_O);
    chooseFile(file);
    confirmReading();
    waitFor(QFileInfo(file).fileName() + u" · "_s);
}

void Office::reviewWorkedExample() const
{
    importHistory(projectPath(u"resources/sample/history.csv"_s));
    review(projectPath(u"resources/sample/payments.txt"_s));
    waitFor(u"Initech · 9,999.00 USD"_s);
}

void Office::decide(Qt::Key verdict, const QString &reason) const
{
    press(verdict);
    type(reason);
    press(Qt::CTRL | Qt::Key_Return);
    waitUntil(u"the decision"_s, [this] { return !sees(u"Recording…"_s); });
}

review::Workspace &Office::elsewhere()
{
    if (!m_elsewhere)
        m_elsewhere = std::make_unique<review::Workspace>(workspaceOptions(m_options.actorElsewhere));
    return *m_elsewhere;
}

Batch Office::batch(BatchId id)
{
    return outcomeOf(review::showBatch(elsewhere(), id));
}

} // namespace countersign::test
