#include "core/review/Reviewing.h"
#include "tests/support/company/PayingCompany.h"
#include "tests/support/ui/Office.h"

#include <QHeaderView>
#include <QTableView>

using namespace countersign;
using namespace countersign::test;

namespace {

void openRun(const Office &office)
{
    office.reviewWorkedExample();
    office.press(Qt::CTRL | Qt::Key_2);
    office.find<QWidget>("entries");
}

void release(const Office &office, const QString &name)
{
    office.click(u"Choose the file and release"_s);
    office.chooseFile(office.path(name));
    office.waitFor(u"is ready for the bank"_s);
    office.press(Qt::Key_Escape);
    office.waitFor(u"Release 1 is in"_s);
}

} // namespace

class TestRunsPage : public QObject
{
    Q_OBJECT

private slots:
    void sortsByValueAndFilters();
    void exportsOnlyTheFullRecordWhileHeld();
    void overrulingSupersedesAnExport();
    void exportsReports();
    void opensAnEntry();
    void releasesAndWritesAgain();
    void tellsCreditsFromPayments();
    void remindsOfDoubtsBeforeARelease();
    void aReplacedRunKeepsItsVerdicts();
    void marksAPaymentAsReturned();
    void aRunWithAnOpenAlarmIsNotDone();
    void rechecksAndWithdraws();
};

void TestRunsPage::sortsByValueAndFilters()
{
    Office office;
    openRun(office);
    QCOMPARE(office.find<QLabel>("rejectedCount")->text(), u"2");
    QVERIFY(office.sees(u"12,500.00 USD"_s));

    QHeaderView *headings = office.find<QTableView>("entries")->horizontalHeader();
    QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                      {headings->sectionViewportPosition(2) + 30, 5});
    QCOMPARE(office.cells("entries", u"Amount"_s).join(u' '), u"500.00 4,000.00 9,999.00 12,000.00");
    office.choose("status", u"Rejected"_s);
    QCOMPARE(office.cells("entries", u"Vendor"_s).join(u' '), u"Staples Globex");
    office.fill("filter", u"glob"_s);
    office.waitFor(u"1 of 4 shown"_s);
    office.type(u"zzz"_s);
    office.waitFor(u"No entry matches"_s);
}

void TestRunsPage::exportsOnlyTheFullRecordWhileHeld()
{
    Office office;
    openRun(office);
    QVERIFY(office.sees(u"No summary while payments are held"_s));
    QVERIFY(!office.sees(u"Validated"_s));
    office.chooseFromMenu(u"Export"_s, u"Summary"_s);
    office.waitFor(u"The summary waits for 1 held payment."_s);
    office.chooseFromMenu(u"Export"_s, u"Full record"_s);
    office.chooseFile(office.path(u"full.json"_s));
    office.waitFor(u"Exported to"_s);
    QVERIFY(office.read(u"full.json"_s).contains(office.batch().summary.sourceSha256.toLatin1()));
}

void TestRunsPage::overrulingSupersedesAnExport()
{
    Office office;
    openRun(office);
    office.selectRow("entries", u"Initech"_s);
    office.click(u"Reject…"_s);
    office.giveReason(u"No invoice"_s);
    office.waitFor(u"Validated"_s);
    office.chooseFromMenu(u"Export"_s, u"Summary"_s);
    office.chooseFile(office.path(u"log.json"_s));
    office.waitFor(u"Exported to"_s);
    QVERIFY(!office.sees(u"Export superseded"_s));

    office.selectRow("entries", u"Staples"_s);
    office.click(u"Approve…"_s);
    office.waitFor(u"This overrules"_s);
    office.giveReason(u"A second order"_s);
    office.waitFor(u"Export superseded"_s);
    QCOMPARE(office.cells("entries", u"Status"_s).join(u' '), u"Approved Approved Rejected Rejected");
    QCOMPARE(office.cells("entries", u"Decided by"_s).join(u' '), u"ana Policy Policy ana");

    office.click(u"Hold"_s);
    office.waitFor(u"Held: Staples"_s);
    QCOMPARE(office.batch().payments.first().status, Status::Held);
}

void TestRunsPage::exportsReports()
{
    Office office;
    openRun(office);
    const auto report = [&](const QString &item, const QString &name) {
        office.chooseFromMenu(u"Export"_s, item);
        office.chooseFile(office.path(name));
        office.waitFor(name + u'.');
        return office.read(name);
    };
    QVERIFY(report(u"Report for an auditor"_s, u"run.pdf"_s).startsWith("%PDF-"));
    QVERIFY(report(u"Workbook"_s, u"run.xlsx"_s).contains("xl/worksheets/sheet7.xml"));
    QVERIFY(report(u"Table of payments"_s, u"run.csv"_s).contains("\"Initech\",9999.00"));
}

void TestRunsPage::opensAnEntry()
{
    Office office;
    openRun(office);
    office.selectRow("entries", u"Globex"_s);
    office.press(Qt::Key_Return);
    office.find<QWidget>("comparison");
    QVERIFY(office.sees(u"2025-04-17"_s));
}

void TestRunsPage::releasesAndWritesAgain()
{
    Office office;
    openRun(office);
    office.click(u"Release…"_s);
    office.waitFor(u"Release 1 payment?"_s);
    QVERIFY(office.sees(u"4,000.00 USD"_s));
    QVERIFY(office.sees(u"Held, and staying behind: 1 payment · 9,999.00 USD"_s));
    QCOMPARE(office.batch().payments[1].release, 0);
    release(office, u"bank.txt"_s);
    QCOMPARE(office.read(u"bank.txt"_s).trimmed(), "Transaction: $4000 to Unicorn LLC. Memo: Reimbursement.");

    office.openTab(u"Releases (1)"_s);
    office.selectRow("releases", u"ana"_s);
    office.click(u"Write again"_s);
    office.chooseFile(office.path(u"again.txt"_s));
    office.waitFor(u"again.txt"_s);
    QCOMPARE(office.read(u"again.txt"_s), office.read(u"bank.txt"_s));
}

void TestRunsPage::tellsCreditsFromPayments()
{
    Office office;
    office.review(office.write(u"run.csv"_s,
                               "date,vendor,amount\n2025-04-17,Alder,30.00\n2025-04-17,Birch,20.00\n"
                               "2025-04-17,Birch,-5.00\n2025-04-17,Dogwood,0.00\n"));
    office.press(Qt::CTRL | Qt::Key_2);
    office.click(u"Release…"_s);
    office.waitFor(u"Release 4 lines?"_s);
    QVERIFY(office.sees(u"2 payments · 50.00 USD\n1 credit · -5.00 USD\n1 line of zero"_s));
}

void TestRunsPage::remindsOfDoubtsBeforeARelease()
{
    Office office;
    openRun(office);
    office.selectRow("entries", u"Staples"_s);
    office.click(u"Approve…"_s);
    office.giveReason(u"A second order"_s);
    office.click(u"Release…"_s);
    office.waitFor(u"Approved in spite of a finding: 1 payment · 500.00 USD"_s);
    QCOMPARE(office.cells("inSpiteOf", u"In spite of"_s), {u"Duplicate"_s});
    QCOMPARE(office.cells("inSpiteOf", u"Reason"_s), {u"A second order"_s});
    QVERIFY(office.sees(u"Not checked: sanctions (no list) · 2 payments"_s));
}

void TestRunsPage::aReplacedRunKeepsItsVerdicts()
{
    Office office;
    openRun(office);
    const review::Input corrected{
        {u"corrected.txt"_s, "Transaction: $4000 to Unicorn LLC. Memo: Reimbursement.\n"}};
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {.input = corrected, .revises = 1}));
    office.reopen();
    office.selectRow("batches", u"payments.txt"_s);
    office.waitFor(u"Batch 2 replaced it"_s);
    QCOMPARE(office.cells("entries", u"Status"_s).join(u' '), u"Rejected Approved Rejected Held");
}

void TestRunsPage::marksAPaymentAsReturned()
{
    Office office;
    openRun(office);
    office.click(u"Release…"_s);
    release(office, u"bank.txt"_s);
    office.selectRow("entries", u"Released"_s);
    office.click(u"Returned"_s);
    office.giveReason(u"Account closed"_s);
    QVERIFY(office.batch().payments[1].returned);
}

void TestRunsPage::aRunWithAnOpenAlarmIsNotDone()
{
    Office office(Office::Options{.today = {2026, 6, 1}});
    QList<Transfer> transfers = usualTransfers();
    office.outcomeOf(review::reviewBatch(office.elsewhere(), {pain001(transfers)}));
    office.outcomeOf(review::releaseBatch(office.elsewhere(), {1, office.path(u"out.xml"_s)}));
    transfers << usualTransfers().first();
    office.outcomeOf(review::importFromBank(office.elsewhere(), {camt({transfers})}));
    const auto stateOnceItSays = [&](const QString &nextStep) {
        office.reopen();
        office.waitUntilAtRest();
        office.press(Qt::CTRL | Qt::Key_2);
        office.waitFor(nextStep);
        const QAbstractItemModel *runs = office.find<QAbstractItemView>("batches")->model();
        return runs->index(0, 0).data(Qt::AccessibleTextRole).toString();
    };
    QVERIFY(stateOnceItSays(u"Next, look into 1 open alarm"_s).contains(u"1 alarm"_s));

    office.outcomeOf(review::closeAlarm(office.elsewhere(), 1, u"The vendor refunds it"_s));
    QVERIFY(stateOnceItSays(u"Nothing is left to do"_s).contains(u"Done"_s));
}

void TestRunsPage::rechecksAndWithdraws()
{
    Office office;
    openRun(office);
    office.importHistory(
        office.write(u"late.csv"_s, "date,vendor,amount,memo\n2025-04-16,Unicorn LLC,4000,Reimbursement\n"));
    office.chooseFromMenu(u"More"_s, u"Run the checks again"_s);
    office.waitFor(u"Checked again"_s);
    QVERIFY(!office.batch().payments[1].isReleasable());

    office.reopen();
    office.review(office.write(u"wrong.csv"_s, "date,vendor,amount\n2025-04-17,Alder,10.00\n"));
    office.press(Qt::CTRL | Qt::Key_2);
    office.chooseFromMenu(u"More"_s, u"Withdraw"_s);
    office.giveReason(u"Wrong file"_s);
    office.waitFor(u"It was withdrawn"_s);
    QVERIFY(office.batch(2).summary.withdrawn);
}

QTEST_MAIN(TestRunsPage)
#include "TestRunsPage.moc"
