#include "core/review/browsing/Browsing.h"
#include "tests/support/ui/Office.h"

using namespace countersign;
using namespace countersign::test;

class TestImportDialog : public QObject
{
    Q_OBJECT

private slots:
    void accountsForEveryRow();
    void asksOnceForOneHeader();
    void asksForTheCurrencyOfAFootnote();
    void showsACorrectionAtOnce();
    void asksForTheDateOfUndatedHistory();
    void storesNothingWhenCancelled();
    void namesWhatIsWrongWithAFile();
    void asksWhetherAFileReplacesABatch();
};

void TestImportDialog::accountsForEveryRow()
{
    Office office;
    office.drop(office.write(u"run.csv"_s, "April payments\n"
                                           "date,vendor,amount,currency\n"
                                           "2025-04-17,Alder,10.50,USD\n"
                                           "2025-02-30,Birch,20.00,USD\n"
                                           "2025-04-17,Cedar,30.25,EUR\n"));
    office.waitFor(u"2 payments · 30.25 EUR + 10.50 USD · 1 unreadable row"_s);
    QCOMPARE(office.cells("preview", u"Vendor"_s), (QStringList{u"Alder"_s, u"Cedar"_s}));
    office.openTab(u"Skipped (1)"_s);
    QCOMPARE(office.cells("skipped", u"Text"_s), {u"April payments"_s});
    office.confirmReading();

    office.click(u"1 unreadable row"_s);
    QCOMPARE(office.cells("unreadable", u"Line"_s), {u"4"_s});
    QCOMPARE(office.cells("unreadable", u"Column"_s), {u"date"_s});
    QCOMPARE(office.cells("unreadable", u"Value"_s), {u"2025-02-30"_s});
    QVERIFY(!office.cells("unreadable", u"Cause"_s).first().isEmpty());
}

void TestImportDialog::asksOnceForOneHeader()
{
    Office office;
    office.drop(office.write(u"first.csv"_s, "Paid on,Supplier,Amount\n04/03/2025,Alder,10.50\n"));
    office.find<QWidget>("question");
    QVERIFY(!office.find<QPushButton>("confirm")->isEnabled());
    office.click(u"Day first"_s);
    office.confirmReading();
    office.waitFor(u"All reviewed"_s);
    QCOMPARE(office.batch(1).payments.first().payment.date, QDate(2025, 3, 4));

    office.review(office.write(u"second.csv"_s, "Paid on,Supplier,Amount\n01/04/2025,Birch,11.50\n"));
    QCOMPARE(office.batch(2).payments.first().payment.date, QDate(2025, 4, 1));
}

void TestImportDialog::asksForTheCurrencyOfAFootnote()
{
    Office office;
    office.drop(office.write(u"run.csv"_s, "Vendor,Amount\nAlder,10.50\n\nNote: amounts are in CHF\n"));
    office.find<QWidget>("question");
    office.click(u"CHF"_s);
    office.confirmReading();
    office.waitFor(u"All reviewed"_s);
    QCOMPARE(office.batch().summary.approved.totals.toProse(), u"CHF 10.50");
}

void TestImportDialog::showsACorrectionAtOnce()
{
    Office office;
    office.drop(office.write(u"run.csv"_s, "date,vendor,amount,With tax\n2025-04-17,Alder,10.00,12.10\n"));
    office.waitFor(u"1 payment · 10.00 USD"_s);
    QVERIFY(office.sees(u"Rows that name no currency are read as USD."_s));
    QCOMPARE(office.find<QLineEdit>("currency")->text(), u"USD");
    QVERIFY(!office.sees(u"Undo my choices"_s));
    office.choose("column-amount", u"4: With tax"_s);
    office.waitFor(u"1 payment · 12.10 USD"_s);
    QVERIFY(office.sees(u"Undo my choices"_s));
    office.fill("currency", u"gb"_s);
    office.waitFor(u"not a currency code"_s);
    QVERIFY(!office.find<QPushButton>("confirm")->isEnabled());
    office.type(u"p"_s);
    office.waitFor(u"1 payment · 12.10 GBP"_s);
    office.confirmReading();
    office.waitFor(u"Without the chosen options this row pays £10.00 to Alder"_s);
    QCOMPARE(office.batch().summary.readable.totals.toProse(), u"£12.10");
}

void TestImportDialog::asksForTheDateOfUndatedHistory()
{
    Office office;
    office.drop(office.write(u"paid.csv"_s, "vendor,amount\nAlder,10.00\n"));
    office.choose("purpose", u"Payments already made"_s);
    office.find<QWidget>("question");
    office.fill("date", u"2024-11-05"_s);
    office.confirmReading();
    office.waitFor(u"Imported 1 payment."_s);
    QCOMPARE(office.outcomeOf(review::searchPayments(office.elsewhere(), {})).first().payment.date,
             QDate(2024, 11, 5));
}

void TestImportDialog::storesNothingWhenCancelled()
{
    Office office;
    office.drop(projectPath(u"resources/sample/payments.txt"_s));
    office.waitFor(u"4 payments · 26,499.00 USD"_s);
    office.press(Qt::Key_Escape);
    office.waitForNoDialog();
    QVERIFY(office.outcomeOf(review::listBatches(office.elsewhere())).isEmpty());
}

void TestImportDialog::namesWhatIsWrongWithAFile()
{
    Office office;
    office.drop(office.path(u"missing.csv"_s));
    QVERIFY(office.find<QWidget>("banner")->accessibleName().contains(u"missing.csv"));

    office.drop(office.write(u"broken.xlsx"_s, "PK\x03\x04 and no more"));
    office.find<QWidget>("confirm");
    office.waitUntil(u"the reading to end"_s, [&] { return !office.sees(u"Loading…"_s); });
    QVERIFY(!office.find<QPushButton>("confirm")->isEnabled());
}

void TestImportDialog::asksWhetherAFileReplacesABatch()
{
    const QByteArray shared = "date,vendor,amount,reference\n2025-04-17,Alder,10.00,A1\n"
                              "2025-04-17,Birch,20.00,B1\n2025-04-17,Cedar,30.00,C1\n";
    Office office;
    office.review(office.write(u"run.csv"_s, shared));
    office.drop(office.write(u"corrected.csv"_s, shared + "2025-04-17,Dogwood,40.00,D1\n"));
    office.confirmReading();
    office.waitFor(u"shares 3 lines with batch 1, run.csv, and has 1 other line."_s);
    office.click(u"It replaces that batch"_s);
    office.waitFor(u"corrected.csv · 4 read: 4 approved"_s);
    QCOMPARE(office.batch(1).summary.replacedBy, 2);
}

QTEST_MAIN(TestImportDialog)
#include "TestImportDialog.moc"
