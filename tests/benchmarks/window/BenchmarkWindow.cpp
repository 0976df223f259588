// A day's work in the real window on the trial ledger. For each step it prints the time taken, the longest
// that the window's thread went without handling events, and the process's peak memory so far.

#include "tests/support/ui/Office.h"

#include <QApplication>
#include <QHeaderView>
#include <QTableView>
#include <QTimer>

#include <sys/resource.h>

#include <cstdio>

using namespace countersign;
using namespace countersign::test;

namespace {

void measure(const char *name, const std::function<void()> &step)
{
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    qint64 longestStall = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, &heart,
                     [&] { longestStall = qMax(longestStall, sinceBeat.restart()); });
    whole.start();
    sinceBeat.start();
    heart.start(1);
    step();
    const qint64 taken = whole.elapsed();
    // Refreshing and painting follow the step, and count as part of it.
    QTest::qWait(600);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%-28s %8lld ms %8lld ms %8ld MB\n", name, taken, longestStall, usage.ru_maxrss / 1024);
}

void pressAndPaint(const Office &office, QKeyCombination key)
{
    office.press(key);
    QTest::qWait(1);
}

void decideCases(const Office &office, int cases)
{
    for (int i = 0; i < cases; ++i) {
        office.decide(i % 2 == 0 ? Qt::Key_A : Qt::Key_R, u"Checked"_s);
        QTest::qWait(1);
        if (office.sees(u"Approve them all"_s)) {
            office.click(u"Approve them all"_s);
            office.waitUntil(u"the decision"_s, [&] { return !office.sees(u"Recording…"_s); });
        }
    }
}

void sortAndFilter(const Office &office)
{
    for (const int column : {1, 2}) {
        office.find<QTableView>("entries")->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
        QTest::qWait(1);
    }
    office.fill("filter", u"county"_s);
    office.waitUntil(u"the filter"_s, [&] { return !office.sees(u"15,399 of 15,399 shown"_s); });
}

void exportAs(const Office &office, const QString &item, const QString &name)
{
    office.chooseFromMenu(u"Export"_s, item);
    office.chooseFile(office.path(name));
    office.waitFor(name + u'.');
}

} // namespace

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (!QFileInfo::exists(sharedDataPath())) {
        std::puts("Skipped: the public data in ../shared/data is absent.");
        return 0;
    }
    Office office({.today = {2024, 7, 1}, .testsModels = false});
    std::printf("%-28s %11s %11s %11s\n", "Step", "Time", "Stall", "Peak");
    measure("Idle", [] {});
    measure("Preview and import history",
            [&] { office.importHistory(sharedDataPath(u"trial/history.csv"_s)); });
    measure("Preview and review the run", [&] { office.review(sharedDataPath(u"trial/run.csv"_s)); });
    measure("Move through 50 cases", [&] {
        for (int i = 0; i < 50; ++i)
            pressAndPaint(office, Qt::Key_J);
    });
    measure("Decide 20 cases", [&] { decideCases(office, 20); });
    measure("Decide all the rest at once", [&] {
        pressAndPaint(office, Qt::CTRL | Qt::Key_A);
        decideCases(office, 1);
        office.waitFor(u"All reviewed"_s);
    });
    measure("Open the run", [&] {
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(u"15,399 of 15,399 shown"_s);
    });
    measure("Sort twice and filter", [&] { sortAndFilter(office); });
    measure("Export the full record", [&] { exportAs(office, u"Full record"_s, u"full.json"_s); });
    for (const auto &[name, key] : {std::pair("Open the audit log", Qt::Key_3),
                                    {"Open Bank", Qt::Key_4},
                                    {"Open Vendors", Qt::Key_5},
                                    {"Open Invoices", Qt::Key_6},
                                    {"Open History", Qt::Key_7},
                                    {"Open Overview", Qt::Key_8},
                                    {"Open Ask", Qt::Key_9},
                                    {"Open Record", Qt::Key_0}}) {
        measure(name, [&, key = key] {
            office.press(Qt::CTRL | key);
            office.waitUntilAtRest();
        });
    }
    measure("Find a vendor", [&] {
        office.press(Qt::CTRL | Qt::Key_K);
        office.fill("palette", u"county"_s);
        office.waitUntil(u"payments"_s,
                         [&] { return office.cells("found", u"Kind"_s).contains(u"Payment"_s); });
        office.press(Qt::Key_Escape);
    });
    const BatchSummary batch = office.batch().summary;
    std::printf("%d payments, %s\n", batch.readable.count, qPrintable(batch.readable.totals.toProse()));
}
