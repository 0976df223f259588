#include "core/base/Sha256.h"
#include "core/review/Reviewing.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/runs/Deciding.h"
#include "tests/support/company/BankFiles.h"
#include "tests/support/ui/Office.h"
#include "ui/intake/FolderWatcher.h"

#include <QAction>
#include <QDir>
#include <QPlainTextEdit>

using namespace countersign;
using namespace countersign::test;

namespace {

const QKeyCombination bankKeys = Qt::CTRL | Qt::Key_4;
const Office::Options inJune{.today = {2026, 6, 1}};

void releaseElsewhere(Office &office)
{
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {pain001(usualTransfers())}));
    office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"out.xml"_s)}));
}

void dropStatement(const Office &office, const QList<Transfer> &entries)
{
    office.drop(office.write(u"statement.xml"_s, camt({entries}).source.bytes));
    office.click(u"Reconcile"_s);
}

void ringAnAlarm(Office &office)
{
    releaseElsewhere(office);
    QList<Transfer> entries = usualTransfers();
    entries[1].account = strangersAccount;
    dropStatement(office, entries);
    office.waitFor(u"Ring your bank now"_s);
}

} // namespace

class TestBankPage : public QObject
{
    Q_OBJECT

private slots:
    void anAlarmCannotBeMissed()
    {
        Office office(inJune);
        ringAnAlarm(office);
        office.openTab(u"Releases"_s);
        QTRY_COMPARE(office.cells("releasedLines", u"Status"_s).join(u','),
                     u"Paid differently,Booked,Booked");

        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(u"1 alarm open"_s);
        office.reopen();
        office.waitFor(u"Ring your bank now"_s);
        office.press(Qt::CTRL | Qt::Key_K);
        office.fill("palette", u"close alarm"_s);
        QTRY_COMPARE(office.cells("found", u"Name"_s), QStringList(u"Close the alarm…"_s));
        office.press(Qt::Key_Return);
        office.giveReason(u"The bank has recalled it"_s);
        office.waitFor(u"Closed by ana"_s);
        office.press(Qt::CTRL | Qt::Key_K);
        office.fill("palette", u"releases"_s);
        QTRY_COMPARE(office.cells("found", u"Name"_s), QStringList(u"Releases"_s));
        office.press(Qt::Key_Return);
        QTRY_VERIFY(!office.sees(u"Closed by ana"_s));
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitUntilAtRest();
        QVERIFY(!office.sees(u"1 alarm"_s));
    }

    void anAlarmDoesNotLeadAwayFromAChosenPage()
    {
        Office office(inJune);
        ringAnAlarm(office);

        office.reopen(u"ana"_s, [](QWidget &window) {
            // The page is chosen at the first moment that it can be, before the alarms have been read.
            const QList<QAction *> actions = window.findChildren<QAction *>();
            QAction *runs =
                *std::ranges::find(actions, QKeySequence(Qt::CTRL | Qt::Key_2), &QAction::shortcut);
            connect(runs, &QAction::enabledChanged, runs, &QAction::trigger, Qt::QueuedConnection);
        });
        office.waitFor(u"1 alarm open"_s);
        QVERIFY(!office.sees(u"Ring your bank now"_s));
    }

    void theOverviewSaysWhatCameBack()
    {
        Office office(inJune);
        releaseElsewhere(office);
        office.outcomeOf(
            review::markReturned(office.elsewhere(), office.batch().payments.last().id, u"Account closed"_s));
        office.press(Qt::CTRL | Qt::Key_8);
        office.waitFor(u"Approved, but turned down or returned by the bank: 1 payment · 87.25"_s);
    }

    void anUncertainEntryIsMatchedByHand()
    {
        Office office(inJune);
        releaseElsewhere(office);
        dropStatement(office, {{.amount = u"87.25"_s}});
        office.selectRow("candidates", u"Elmdale Freight"_s);
        office.click(u"Match"_s);
        office.giveReason(u"The bank confirmed it by phone"_s);
        office.waitFor(u"Alarm 1 is closed"_s);
        QVERIFY(office.batch().payments.last().bank.isBooked());
    }

    void moneyPaidTwiceIsRecovered()
    {
        Office office(inJune);
        releaseElsewhere(office);
        dropStatement(office, usualTransfers() << usualTransfers().first());
        office.click(u"Recover…"_s);
        office.giveReason(u"The file went twice"_s);
        office.click(u"Letter"_s);
        QCOMPARE(office.find<QPlainTextEdit>("letter")->toPlainText().count(u"FP-7711"), 2);
        office.press(Qt::Key_Escape);
        office.click(u"It came back"_s);
        office.fill("amount", u"300"_s);
        office.fill("reason", u"Less their costs"_s);
        office.click(u"Close the case"_s);
        QTRY_COMPARE(office.cells("recoveries", u"Recovered"_s), QStringList(u"300.00\u00A0EUR"_s));
    }

    void theReleaseOffersANewDateAndShowsItsHash()
    {
        Office office({.today = {2026, 6, 6}});
        office.review(office.write(u"run.xml"_s, pain001(usualTransfers()).source.bytes));
        office.press(Qt::CTRL | Qt::Key_2);
        office.click(u"Release"_s);
        QCOMPARE(office.find<QLineEdit>("executionDate")->text(), u"2026-06-08");
        office.click(u"Choose the file and release"_s);
        office.chooseFile(office.path(u"out.xml"_s));
        office.waitFor(u"Execution date: 2026-06-08"_s);
        QVERIFY(office.sees(Sha256::of(office.read(u"out.xml"_s))));
        QCOMPARE(textsIn(office.read(u"out.xml"_s), u"Dt"_s), QStringList(u"2026-06-08"_s));
    }

    void anInvoiceThatArrivesSaysWhatItHeld()
    {
        review::Arrival arrival;
        arrival.kind = review::Arrival::Invoice;
        QCOMPARE(ui::outcomeOf(arrival), u"Kept as an invoice."_s);
        arrival.invoices.newlyHeld = 2;
        QVERIFY(ui::outcomeOf(arrival).contains(u"held 2 payment"_s));
    }

    void aWatchedFolderBringsRunsAndQuestions()
    {
        Office office(inJune);
        QVERIFY(QDir().mkpath(office.path(u"inbox"_s)));
        for (const QString &path :
             {office.write(u"inbox/run.xml"_s, pain001(usualTransfers()).source.bytes),
              office.write(u"inbox/odd.csv"_s, "date,vendor,amount\n03/04/2026,Yew,12\n")}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        office.press(bankKeys);
        office.openTab(u"Watched folder"_s);
        office.click(u"Watch a folder"_s);
        office.chooseFile(office.path(u"inbox"_s));
        QTRY_COMPARE(office.cells("arrivals").size(), 2);
        QCOMPARE(office.batch().summary.releasable.count, 3);
        office.selectRow("arrivals", u"odd.csv"_s);
        office.press(Qt::Key_Return);
        office.waitFor(u"This needs an answer"_s);
    }
};

QTEST_MAIN(TestBankPage)
#include "TestBankPage.moc"
