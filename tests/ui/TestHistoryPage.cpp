#include "tests/support/ui/Office.h"

using namespace countersign;
using namespace countersign::test;

class TestHistoryPage : public QObject
{
    Q_OBJECT

private slots:
    void pagesAndSearches();
    void undoesAnImport();
    void reportsWhatWasPaidWithoutApproval();
    void scansForWhatWasPaidTwice();
};

void TestHistoryPage::pagesAndSearches()
{
    QByteArray history = "date,vendor,amount\n";
    for (int i = 1; i <= 250; ++i)
        history += u"2025-03-03,Vendor %1,%1.50\n"_s.arg(i).toUtf8();
    Office office;
    office.press(Qt::CTRL | Qt::Key_7);
    office.waitFor(u"Import what you have paid"_s);
    office.drop(office.write(u"paid.csv"_s, history));
    office.confirmReading();
    office.waitFor(u"The latest 200"_s);

    office.selectRow("payments", u"Vendor 51"_s);
    QTRY_COMPARE(office.cells("payments").size(), 250);
    QCOMPARE(office.cells("payments", u"Vendor"_s).last(), u"Vendor 1");
    office.press(Qt::CTRL | Qt::Key_F);
    office.type(u"vendor 137"_s);
    QTRY_COMPARE(office.cells("payments", u"Amount"_s), QStringList(u"137.50"_s));
    office.type(u"x"_s);
    office.waitFor(u"No payment matches"_s);
}

void TestHistoryPage::undoesAnImport()
{
    Office office;
    office.importHistory(projectPath(u"resources/sample/history.csv"_s));
    office.press(Qt::CTRL | Qt::Key_7);
    office.openTab(u"Imports"_s);
    office.selectRow("imports", u"history.csv"_s);
    office.click(u"Undo import"_s);
    office.giveReason(u"From another company"_s);
    QTRY_COMPARE(office.cells("imports", u"Status"_s), QStringList(u"Undone"_s));
    office.openTab(u"Payments"_s);
    office.waitFor(u"Import what you have paid"_s);
}

void TestHistoryPage::reportsWhatWasPaidWithoutApproval()
{
    Office office;
    office.reviewWorkedExample();
    office.importHistory(office.write(u"bank.csv"_s, "date,vendor,amount,memo\n"
                                                     "2025-04-18,Unicorn LLC,4000.00,Reimbursement\n"
                                                     "2025-04-18,Initech,9999.00,Urgent request\n"));
    office.waitFor(u"confirmed as paid: 1"_s);
    office.waitFor(u"Paid without approval: 1 payment · 9,999.00 USD"_s);
    office.click(u"Show them"_s);
    QCOMPARE(office.cells("unapproved", u"Vendor"_s), {u"Initech"_s});
}

void TestHistoryPage::scansForWhatWasPaidTwice()
{
    Office office;
    office.importHistory(office.write(u"paid.csv"_s, "date,vendor,amount,reference,invoice_date\n"
                                                     "2025-02-03,Orbit Ltd,8433.98,INV-70412,2025-01-20\n"
                                                     "2025-02-10,Alder,120.00,A1,2025-02-01\n"
                                                     "2025-02-19,Orbit Ltd,8433.98,INV70412,2025-01-20\n"));
    office.click(u"Scan for duplicates"_s);
    office.waitFor(u"8,433.98 USD might be recovered"_s);
    QCOMPARE(office.cells("duplicates", u"Date"_s), {u"2025-02-19"_s});
    office.find<QWidget>("comparison");
}

QTEST_MAIN(TestHistoryPage)
#include "TestHistoryPage.moc"
