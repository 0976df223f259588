#include "core/base/Json.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "tests/support/ui/ThreeCases.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

using namespace countersign;
using namespace countersign::test;

namespace {

const QKeyCombination logKeys = Qt::CTRL | Qt::Key_3;

void waitForVendors(const Office &office, const QString &vendors)
{
    office.waitUntil(vendors, [&] { return office.cells("log", u"Vendor"_s).join(u' ') == vendors; });
}

void clickTile(const Office &office, const char *name)
{
    QTest::mouseClick(office.find<QPushButton>(name), Qt::LeftButton);
}

} // namespace

class TestLogPage : public QObject
{
    Q_OBJECT

private slots:
    void whatWasStoppedThisMonthTakesOneClick()
    {
        Office office;
        office.reviewWorkedExample();
        office.press(Qt::Key_R);
        office.choose("cause", u"Fraud"_s);
        office.fill("reason", u"Nobody ordered it\n"_s);
        office.waitFor(u"All reviewed"_s);
        office.press(logKeys);
        office.waitFor(u"Stopped: 3 payments (22,499.00 USD)"_s);
        QVERIFY(office.find<QPushButton>("duplicate")->accessibleName().contains(u"12,500.00"));
        clickTile(office, "fraud");
        waitForVendors(office, u"Initech"_s);
        QCOMPARE(office.cells("log", u"Decided by"_s), {u"ana"_s});

        office.chooseFromMenu(u"Export"_s, u"What is shown, as JSON"_s);
        office.chooseFile(office.path(u"fraud.json"_s));
        office.waitFor(u"reconciled with the ledger: 1 payment · 9,999.00 USD"_s);
        QCOMPARE(Json::parse(office.read(u"fraud.json"_s).toStdString())["entries"].size(), 1U);

        office.choose("period", u"Last month"_s);
        office.waitFor(u"No reviewed payment falls"_s);
        office.press(Qt::CTRL | Qt::Key_E);
        office.waitFor(u"There is nothing to export"_s);
    }

    void searchesSortsAndRemembersItsColumns()
    {
        Office office;
        office.review(office.write(u"run.csv"_s,
                                   "date,vendor,amount,account\n2025-05-02,Alder,30.00,"
                                   "NL91ABNA0417164300\n2025-05-02,Birch,4.00,DE89370400440532013000\n"));
        office.press(logKeys);
        waitForVendors(office, u"Birch Alder"_s);
        const QHeaderView *headings = office.find<QTableView>("log")->horizontalHeader();
        constexpr int vendorColumn = 4;
        constexpr int accountColumn = 8;
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                          {headings->sectionViewportPosition(vendorColumn) + 20, 5});
        waitForVendors(office, u"Alder Birch"_s);
        office.fill("logSearch", u"de89 3704"_s);
        waitForVendors(office, u"Birch"_s);

        QVERIFY(headings->isSectionHidden(accountColumn));
        office.chooseFromMenu(u"Columns"_s, u"Account"_s);
        office.reopen();
        QVERIFY(!office.find<QTableView>("log")->isColumnHidden(accountColumn));
    }

    void loadsMoreAsTheOfficerScrolls()
    {
        Office office({.testsModels = false});
        QByteArray run = runHeader;
        for (int line = 0; line < 250; ++line)
            run += u"2025-04-17,Vendor %1,%1.10,R%1,\n"_s.arg(line).toUtf8();
        office.review(office.write(u"run.csv"_s, run));
        office.press(logKeys);
        const auto *table = office.find<QTableView>("log");
        QCOMPARE(table->model()->rowCount(), 200);
        QTRY_VERIFY(table->verticalScrollBar()->maximum() > 0);
        table->verticalScrollBar()->setValue(table->verticalScrollBar()->maximum());
        QTRY_COMPARE(table->model()->rowCount(), 250);
    }

    void oneKeyHoldsAndOneExplains()
    {
        Office office;
        office.review(
            office.write(u"run.csv"_s, "date,vendor,amount,Order no\n2025-04-17,Alder,30.00,PO-4411\n"));
        office.press(logKeys);
        office.selectRow("log", u"Alder"_s);
        office.press(Qt::Key_W);
        office.waitFor(u"PO-4411"_s);
        QVERIFY(office.sees(u"Not run"_s));
        office.click(u"Save as PDF"_s);
        office.chooseFile(office.path(u"why.pdf"_s));
        office.waitFor(u"Exported to"_s);
        QVERIFY(office.read(u"why.pdf"_s).startsWith("%PDF-"));
        office.press(Qt::Key_Escape);

        office.selectRow("log", u"Alder"_s);
        office.press(Qt::Key_H);
        office.waitFor(u"Held: Alder"_s);
        office.press(Qt::CTRL | Qt::Key_1);
        office.waitFor(u"ana held it: For a closer look"_s);
        office.waitFor(u"PO-4411"_s);
    }

    void aModelsBriefingIsMarkedAsSuch()
    {
        const ScriptedModel server(goodModel);
        Office office({.model = server.settings()});
        office.reviewWorkedExample();
        office.waitFor(u"The finance agent has finished"_s);
        office.press(logKeys);
        office.waitFor(u"Checked: 4 payments"_s);
        office.click(u"Have the agent brief me"_s);
        office.waitFor(u"The largest was payment 6"_s);
        office.waitFor("Written by "_L1 + server.model().label());
        office.click(u"Payment 6"_s);
        office.find<QWidget>("comparison");
    }
};

QTEST_MAIN(TestLogPage)
#include "TestLogPage.moc"
