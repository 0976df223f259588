// The real window on two workspaces of a million payments. Each is measured in a process of its own, so that
// opening counts from the start of that process. Given a folder, it keeps the workspaces there for next time.

#include "tests/benchmarks/window/Million.h"
#include "tests/support/ui/Officer.h"
#include "ui/payment/PaymentView.h"
#include "ui/review/QueueView.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Appearance.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

#include <cstdio>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr int rounds = 30;
constexpr int pauseBetweenKeysMs = 150;
constexpr auto measureFlag = "--measure"_L1;

class Stopwatch : public Officer
{
public:
    explicit Stopwatch(QWidget *window)
    {
        setWindow(window);
        QObject::connect(&m_heart, &QTimer::timeout, &m_heart,
                         [this] { m_longestStall = qMax(m_longestStall, m_sinceBeat.restart()); });
        m_sinceBeat.start();
        m_heart.start(1);
    }

    /// Notes the time from `act` until `done` holds and the window has painted that.
    void time(const std::function<void()> &act, const std::function<bool()> &done)
    {
        QElapsedTimer taken;
        taken.start();
        act();
        runUntil(done);
        m_times << taken.elapsed();
        QTest::qWait(pauseBetweenKeysMs);
    }

    void runUntil(const std::function<bool()> &done) const
    {
        const QDeadlineTimer patience(std::chrono::minutes(1));
        while (!done()) {
            if (patience.hasExpired())
                giveUp(u"The window did not answer."_s);
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // The first lays out, and the second paints.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    void note(qint64 milliseconds) { m_times << milliseconds; }
    void forgetStalls()
    {
        m_longestStall = 0;
        m_sinceBeat.start();
    }

    void print(const char *step)
    {
        std::ranges::sort(m_times);
        std::printf("%-44s %6lld ms %6lld ms %6lld ms\n", step, m_times[m_times.size() / 2], m_times.last(),
                    m_longestStall);
        std::fflush(stdout);
        m_times.clear();
        forgetStalls();
    }

private:
    QTimer m_heart;
    QElapsedTimer m_sinceBeat;
    qint64 m_longestStall = 0;
    QList<qint64> m_times;
};

/// The vendor's timeline is the last part of a case to arrive. A group has none.
bool caseIsWhole(const QWidget &window)
{
    return std::ranges::all_of(
        window.findChildren<QLabel *>(u"vendorSentence"_s),
        [](const QLabel *sentence) { return !sentence->isVisible() || !sentence->text().isEmpty(); });
}

/// Types the text over the field's, and waits for the list to have other rows.
void timeSearch(Stopwatch &watch, const char *field, const char *list, const QString &text)
{
    bool answered = false;
    const QObject listening;
    QObject::connect(watch.front()->findChild<QAbstractItemView *>(QLatin1StringView(list))->model(),
                     &QAbstractItemModel::modelReset, &listening, [&] { answered = true; });
    watch.fill(field, text);
    watch.time([] {}, [&] { return answered; });
}

void workTheQueue(Stopwatch &watch, const QWidget &window, const ui::QueueView &queue)
{
    for (int round = 0; round < rounds; ++round)
        watch.time([&] { watch.press(Qt::Key_J); }, [&] { return caseIsWhole(window); });
    watch.print("Next case, with its timeline");
    for (int round = 0; round < rounds; ++round) {
        const QPersistentModelIndex decided = queue.currentIndex();
        watch.press(round % 2 == 0 ? Qt::Key_A : Qt::Key_R);
        watch.press(Qt::Key_1);
        QTest::qWait(pauseBetweenKeysMs);
        watch.time([&] { watch.press(Qt::Key_Return); },
                   [&] { return queue.currentIndex() != decided && caseIsWhole(window); });
    }
    watch.print("Decide, durably, and show the next case");
    for (const QString &text : {u"freight"_s, u"no such thing"_s, u"site 12"_s})
        timeSearch(watch, "filter", "queue", text);
    watch.print("Search the queue");
}

void searchHistory(Stopwatch &watch)
{
    const auto *rows = watch.front()->findChild<QAbstractItemView *>(u"payments"_s);
    watch.time([&] { watch.press(Qt::CTRL | Qt::Key_7); }, [&] { return rows->model()->rowCount() > 0; });
    watch.print("Open History");
    const QList<std::tuple<const char *, QString, int>> searches{
        {"Search all: a common word", u"paving"_s, 200},
        {"Search all: no match", u"order of nothing"_s, 0},
        {"Search all: the oldest payment", oldestReference, 1},
        {"Search all: an amount", u"987,654.32"_s, 0}};
    for (const auto &[step, text, expected] : searches) {
        for (int round = 0; round < 5; ++round) {
            timeSearch(watch, "search", "payments", text);
            if (rows->model()->rowCount() != expected)
                qFatal("%s found %d payments.", step, rows->model()->rowCount());
            watch.fill("search", {});
            QTest::qWait(2 * pauseBetweenKeysMs);
        }
        watch.print(step);
    }
}

QByteArray peakMemory()
{
    // getrusage() would count the process that started this one.
    QFile status(u"/proc/self/status"_s);
    status.open(QFile::ReadOnly);
    return QByteArray::number(
        QString::fromLatin1(status.readAll()).section("VmHWM:"_L1, 1).section("kB"_L1, 0, 0).toInt() / 1024);
}

void measure(const QString &location, qint64 startedAt)
{
    const auto sinceStart = [=] { return QDateTime::currentMSecsSinceEpoch() - startedAt; };
    ui::Appearance appearance;
    ui::MainWindow window({location, u"officer"_s, [] { return timeOfLastRun; }}, appearance);
    window.showNormal();
    window.resize(1280, 720);
    QCoreApplication::processEvents();
    Stopwatch watch(&window);
    const auto *queue = window.findChild<ui::QueueView *>();
    watch.runUntil([&] { return queue->currentIndex().isValid(); });
    watch.note(sinceStart());
    watch.print("Start, until the first case can be decided");
    while (window.findChild<ui::PaymentView *>() == nullptr)
        watch.press(Qt::Key_J);
    watch.runUntil([&] { return caseIsWhole(window); });
    watch.note(sinceStart());
    watch.print("Start, until searches and timelines are ready");
    const int cases = queue->model()->rowCount();
    workTheQueue(watch, window, *queue);
    searchHistory(watch);
    watch.time([&] { watch.press(Qt::CTRL | Qt::Key_2); },
               [&] { return window.findChild<QAbstractItemView *>(u"entries"_s)->model()->rowCount() > 0; });
    watch.print("Open a run of 10,000 lines");
    const auto *log = window.findChild<QAbstractItemView *>(u"log"_s);
    watch.time([&] { watch.press(Qt::CTRL | Qt::Key_3); }, [&] { return log->model()->rowCount() > 0; });
    watch.print("Open this month's audit log");
    std::printf("%d cases in the queue; peak memory %s MB\n", cases, peakMemory().constData());
}

} // namespace

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir scratch;
    qputenv("XDG_CONFIG_HOME", scratch.path().toLocal8Bit());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == measureFlag) {
        measure(arguments.value(2), arguments.value(3).toLongLong());
        QThreadPool::globalInstance()->waitForDone();
        return 0;
    }
    for (const int batches : {1, 60}) {
        const QString location =
            QDir(arguments.value(1, scratch.path())).filePath(u"million-%1.countersign"_s.arg(batches));
        if (!QFileInfo::exists(location))
            fillWithAMillion(location, batches);
        std::printf("\n%-44s %9s %9s %9s\n",
                    qPrintable(u"A million payments, %1,000 of them reviewed"_s.arg(10 * batches)), "Median",
                    "Worst", "Stall");
        std::fflush(stdout);
        // Measuring decides the cases, so the kept workspace would have none next time.
        const QString copy = scratch.filePath(u"copy-%1"_s.arg(batches));
        QFile::copy(location, copy);
        if (QProcess::execute(QApplication::applicationFilePath(),
                              {measureFlag, copy, QString::number(QDateTime::currentMSecsSinceEpoch())}) != 0)
            return 1;
    }
}
