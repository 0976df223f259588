#include "core/review/invoices/Importing.h"
#include "tests/support/company/InvoiceFiles.h"
#include "tests/support/ui/Office.h"
#include "ui/documents/PagePicture.h"

#include <QTableView>

using namespace countersign;
using namespace countersign::test;

namespace {

const QKeyCombination invoicesKeys = Qt::CTRL | Qt::Key_6;
const Office::Options afterTheBill{.today = {2026, 6, 1}};
const Bill shownBill{u"FP-7711"_s, u"833.00"_s};

void reviewLines(const Office &office, const QByteArray &lines)
{
    office.review(office.write(u"run.csv"_s, "date,vendor,amount,currency,reference,memo\n" + lines));
}

} // namespace

class TestInvoicesPage : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedFolderIsListedAndHoldsWhatDiffers()
    {
        Office office(afterTheBill);
        reviewLines(office, "2026-06-01,Fenwick Paper,933,EUR,FP-7711,Paper\n");
        office.press(invoicesKeys);
        office.drop(folderWith(office.path(u"inbox"_s),
                               {pdf(rowsOf(shownBill)), ubl({u"FP-7790"_s, u"100"_s}), "%PDF-1.4 cut"}));
        office.waitFor(u"Added 2, already loaded 0, unreadable 1."_s);
        QTRY_COMPARE(office.cells("invoices", u"Status"_s),
                     (QStringList{u"Outstanding"_s, u"Payment held"_s}));
        office.waitFor(u"Copy paper, A4"_s);
        office.choose("invoiceState", u"Payment held"_s);
        QTRY_COMPARE(office.cells("invoices", u"Number"_s), QStringList(shownBill.number));
        office.click(u"Show the unreadable"_s);
        QCOMPARE(office.cells("unreadableDocuments"), QStringList(u"invoice-3.pdf"_s));

        office.press(Qt::CTRL | Qt::Key_1);
        office.waitFor(u"asks for"_s);
        QCOMPARE(office.find<ui::PagePicture>("page")->marks().size(), 3);
        office.click(u"Open…"_s);
        office.click(u"Save a copy"_s);
        office.chooseFile(office.path({}));
        office.waitFor(u"Exported to"_s);
        QCOMPARE(office.read(u"invoice-1.pdf"_s), pdf(rowsOf(shownBill)));
    }

    void duplicatesShowBothDocuments_data()
    {
        QTest::addColumn<bool>("isOneFile");
        QTest::newRow("one file") << true;
        QTest::newRow("two files") << false;
    }
    void duplicatesShowBothDocuments()
    {
        QFETCH(bool, isOneFile);
        Office office(afterTheBill);
        office.outcomeOf(review::importInvoices(
            office.elsewhere(),
            {folderWith(office.path(u"inbox"_s),
                        {ubl(shownBill), ubl({isOneFile ? u"FP-9000"_s : u"FP-7711A"_s, u"833"_s})})}));
        office.importHistory(office.write(
            u"paid.csv"_s,
            "date,vendor,amount,currency,reference\n2026-05-29,Fenwick Paper,833,EUR,FP-7711\n"));
        reviewLines(office, isOneFile ? "2026-06-01,Fenwick Paper,833,EUR,7711,Paper\n"
                                      : "2026-06-01,Fenwick Paper,833,EUR,FP-7711A,Paper\n");
        office.waitFor(u"invoice-1.xml"_s);
        QCOMPARE(office.sees(u"invoice-2.xml"_s), !isOneFile);
        QCOMPARE(office.sees(u"one and the same file"_s), isOneFile);
    }

    void sumsSortByTheirFiguresInAnyCurrency()
    {
        Office office(afterTheBill);
        office.press(invoicesKeys);
        office.drop(folderWith(office.path(u"inbox"_s), {ubl({u"FP-1"_s, u"100"_s}),
                                                         ubl({u"FP-2"_s, u"5000"_s}).replace("EUR", "JPY")}));
        QTRY_COMPARE(office.cells("invoices").size(), 2);
        office.find<QTableView>("invoices")->sortByColumn(2, Qt::AscendingOrder);
        QCOMPARE(office.cells("invoices", u"Number"_s), (QStringList{u"FP-1"_s, u"FP-2"_s}));
    }

    void anyFileCanBeAttached()
    {
        Office office;
        office.reviewWorkedExample();
        office.click(u"Attach a file"_s);
        office.chooseFile(office.write(u"<b>letter.txt"_s, "Our account has changed"));
        office.click(u"Open…"_s);
        office.waitFor(u"cannot be shown here"_s);
        QVERIFY(office.sees(u"<b>letter.txt"_s));
    }
};

QTEST_MAIN(TestInvoicesPage)
#include "TestInvoicesPage.moc"
