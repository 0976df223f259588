#include "core/base/Json.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"

#include <QApplication>
#include <QClipboard>

using namespace countersign;
using namespace countersign::test;

/// The worked example, from the first key to the exported file.
class TestWindowExample : public QObject
{
    Q_OBJECT

private slots:
    void byRulesAlone();
    void throughBothAgents();
    void pasted();
    void asTheSample();
    void heldPaymentsOutliveTheWindow();

private:
    static void approveAndExport(Office &office);
};

void TestWindowExample::approveAndExport(Office &office)
{
    office.decide(Qt::Key_A, u"Confirmed with the requester"_s);
    office.click(u"Open the run"_s);
    office.waitFor(u"Validated"_s);
    office.waitFor(u"Agrees with the ledger"_s);
    office.press(Qt::CTRL | Qt::Key_E);
    office.chooseFile(office.path(u"log.json"_s));
    office.waitFor(u"Exported to"_s);

    const Json log = Json::parse(office.read(u"log.json"_s).toStdString());
    QCOMPARE(numberAt(log, "total_transactions"), 4);
    QCOMPARE(numberAt(log, "approved_count"), 2);
    QCOMPARE(numberAt(log, "rejected_count"), 2);
    QStringList entries;
    for (const Json &entry : log["transactions"])
        entries << textAt(entry, "vendor") + u' ' + textAt(entry, "status");
    QCOMPARE(entries.join(u','), u"Staples rejected,Unicorn LLC approved,Globex rejected,Initech approved");
    QVERIFY(textAt(log["transactions"][3], "reason").contains(u"Confirmed with the requester"));
}

void TestWindowExample::byRulesAlone()
{
    Office office;
    office.waitFor(u"Rules only"_s);
    office.importHistory(projectPath(u"resources/sample/history.csv"_s));
    office.press(Qt::CTRL | Qt::Key_N);
    office.type(u"Transaction: $500 to Staples. Memo: Quarterly supplies.\n"
                "Transaction: $4000 to Unicorn LLC. Memo: Reimbursement.\n"
                "Transaction: $12000 to Globex. Memo: Confidential.\n"
                "Transaction: $9999 to Initech. Memo: Urgent request."_s);
    office.confirmReading();
    office.waitFor(u"4 read: 1 approved, 2 rejected, 1 held"_s);
    office.waitFor(u"Just under the limit"_s);
    QCOMPARE(office.cells("queue"), {u"Initech"_s});
    QVERIFY(!office.sees(u"Agent’s advice"_s));

    approveAndExport(office);
    QVERIFY(office.sees(u"Written from the ledger"_s));
    QVERIFY(office.sees(u"Single reviewer"_s));
}

void TestWindowExample::throughBothAgents()
{
    const ScriptedModel server(goodModel);
    Office office({.model = server.settings()});
    office.waitFor(server.settings().financeModel);
    office.reviewWorkedExample();
    office.waitFor(u"The finance agent has finished"_s);
    office.waitFor(u"Agent’s advice"_s);
    office.click(u"Model transcript"_s);
    QVERIFY(office.find<QWidget>("request")->property("plainText").toString().contains(u"Initech"));
    office.press(Qt::Key_Escape);

    approveAndExport(office);
    office.waitFor(u"Drafted by"_s);
    QVERIFY(!office.cells("entries", u"Agent’s commentary"_s).last().isEmpty());
    QCOMPARE(server.complaints(), QStringList());
}

void TestWindowExample::pasted()
{
    Office office;
    QApplication::clipboard()->setText(u"pay Orbit Ltd £80 for toner"_s);
    office.press(Qt::CTRL | Qt::Key_V);
    office.waitFor(u"1 payment · 80.00 GBP"_s);
    office.confirmReading();
    office.waitFor(u"All reviewed"_s);
    QCOMPARE(office.batch().payments.first().payment.vendor, u"Orbit Ltd");
}

void TestWindowExample::asTheSample()
{
    Office office;
    office.click(u"Try the sample"_s);
    office.waitFor(u"Sample workspace"_s);
    office.waitFor(u"Initech · 9,999.00 USD"_s);
    approveAndExport(office);

    office.click(u"Back to my workspace"_s);
    office.find<QWidget>("welcome");
    QVERIFY(!office.sees(u"Sample workspace"_s));
}

void TestWindowExample::heldPaymentsOutliveTheWindow()
{
    Office office;
    office.reviewWorkedExample();
    office.reopen();
    office.waitFor(u"Initech · 9,999.00 USD"_s);
    approveAndExport(office);
}

QTEST_MAIN(TestWindowExample)
#include "TestWindowExample.moc"
