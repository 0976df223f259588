#include "core/review/browsing/Browsing.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/PostgresServer.h"
#include "tests/support/ui/Office.h"

#include <QSemaphore>

using namespace countersign;
using namespace countersign::test;

namespace {

void exportFullRecord(const Office &office)
{
    office.press(Qt::CTRL | Qt::Key_2);
    office.chooseFromMenu(u"Export"_s, u"Full record"_s);
    office.chooseFile(office.path(u"full.json"_s));
    office.waitFor(u"Exported to"_s);
}

} // namespace

class TestWorkspaces : public QObject
{
    Q_OBJECT

private slots:
    void aFileThatIsNoWorkspaceIsLeftAlone();
    void aFailedLoadIsNoClearedQueue();
    void aBackupOpensWithItsHeldPayments();
    void restoresABackup();
    void verifies();
    void anAlteredExportDoesNotVerify();
    void longWorkCanBeCancelled();
};

void TestWorkspaces::aFileThatIsNoWorkspaceIsLeftAlone()
{
    Office office;
    const QByteArray letter = "Dear Sir or Madam, this is a letter, and no workspace at all.";
    office.chooseFromMenu(u"Payments"_s, u"Open another workspace"_s);
    office.chooseFile(office.write(u"letter.txt"_s, letter));
    office.waitFor(u"could not be opened"_s);
    QVERIFY(office.find<QWidget>("banner")->accessibleName().contains(u"not a Countersign workspace"));
    QVERIFY(!office.sees(u"All reviewed"_s));
    QCOMPARE(office.read(u"letter.txt"_s), letter);

    office.chooseFromMenu(u"letter"_s, u"New workspace"_s);
    office.chooseFile(office.path(u"fresh.countersign"_s));
    office.find<QWidget>("welcome");
}

void TestWorkspaces::aFailedLoadIsNoClearedQueue()
{
    Office office;
    office.reviewWorkedExample();
    VERIFY_OK(runSql(office.path(u"Payments.countersign"_s), u"ALTER TABLE payments RENAME TO mislaid"_s));
    office.press(Qt::CTRL | Qt::Key_7);
    office.press(Qt::CTRL | Qt::Key_1);
    office.waitFor(u"This could not be loaded"_s);
    QVERIFY(!office.sees(u"All reviewed"_s));

    VERIFY_OK(runSql(office.path(u"Payments.countersign"_s), u"ALTER TABLE mislaid RENAME TO payments"_s));
    office.click(u"Retry"_s);
    office.waitFor(u"Initech · 9,999.00 USD"_s);
}

void TestWorkspaces::aBackupOpensWithItsHeldPayments()
{
    Office office;
    office.reviewWorkedExample();
    office.chooseFromMenu(u"Payments"_s, u"Back up"_s);
    office.chooseFile(office.path(u"copy.countersign"_s));
    office.waitFor(u"Backed up to"_s);
    office.decide(Qt::Key_R, u"After the backup"_s);
    office.waitFor(u"All reviewed"_s);

    office.chooseFromMenu(u"Payments"_s, u"Open another workspace"_s);
    office.chooseFile(office.path(u"copy.countersign"_s));
    office.waitFor(u"Initech · 9,999.00 USD"_s);
}

void TestWorkspaces::restoresABackup()
{
    Office office;
    office.reviewWorkedExample();
    office.chooseFromMenu(u"Payments"_s, u"Back up"_s);
    office.chooseFile(office.path(u"copy.countersign"_s));
    office.waitFor(u"Backed up to"_s);
    office.selectRow("queue", u"Initech"_s);
    office.decide(Qt::Key_R, u"A slip"_s);
    office.waitFor(u"All reviewed"_s);

    office.chooseFromMenu(u"Payments"_s, u"Restore a backup"_s);
    office.chooseFile(office.path(u"copy.countersign"_s));
    office.click(u"Restore"_s);
    office.waitFor(u"is now the workspace"_s);
    office.waitFor(u"1 case to decide"_s);
}

void TestWorkspaces::verifies()
{
    Office office;
    office.reviewWorkedExample();
    exportFullRecord(office);
    office.chooseFromMenu(u"Payments"_s, u"Verify the record"_s);
    office.waitFor(u"every table agrees"_s);
    office.chooseFromMenu(u"Payments"_s, u"Verify against an export"_s);
    office.chooseFile(office.path(u"full.json"_s));
    office.waitFor(u"still holds all that full.json saw"_s);
    office.chooseFromMenu(u"Payments"_s, u"Verify a file"_s);
    office.chooseFile(office.path(u"full.json"_s));
    office.waitFor(u"full.json is intact"_s);
}

void TestWorkspaces::anAlteredExportDoesNotVerify()
{
    Office office;
    office.reviewWorkedExample();
    exportFullRecord(office);
    office.chooseFromMenu(u"Payments"_s, u"Verify a file"_s);
    office.chooseFile(
        office.write(u"altered.json"_s, office.read(u"full.json"_s).replace("Initech", "Inutech")));
    QTRY_COMPARE(office.find<QWidget>("banner")->property("role").toString(), u"bad");
}

void TestWorkspaces::longWorkCanBeCancelled()
{
    Office office;
    QSemaphore holding;
    QSemaphore letGo;
    // Another process is writing, so the review has to wait its turn.
    const review::Future<void> otherWork = office.elsewhere().write<void>([&](review::Session &) {
        holding.release();
        letGo.acquire();
        return Result<void>();
    });
    holding.acquire();
    {
        const QSemaphoreReleaser atTheEnd(letGo);
        office.drop(projectPath(u"resources/sample/payments.txt"_s));
        office.confirmReading();
        office.waitFor(u"Reviewing payments.txt"_s);
        office.click(u"Cancel"_s);
    }
    office.outcomeOf(otherWork);
    office.waitFor(u"Cancelled. Nothing was changed."_s);
    QVERIFY(office.outcomeOf(review::listBatches(office.elsewhere())).isEmpty());
}

QTEST_MAIN(TestWorkspaces)
#include "TestWorkspaces.moc"
