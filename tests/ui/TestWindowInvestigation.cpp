#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"

#include "core/review/Sample.h"

#include <QSemaphore>

#include <QAction>

using namespace countersign;
using namespace countersign::test;

namespace {

/// The worked example, reviewed by the rules alone, with Initech open in the queue.
void openCase(Office &office)
{
    office.outcomeOf(review::reviewSample(office.elsewhere()));
    office.reopen();
    office.waitFor(u"Investigate"_s);
}

} // namespace

class TestWindowInvestigation : public QObject
{
    Q_OBJECT

private slots:
    void reportsByKeyAndKeepsTheReport();
    void cancelsAndStartsAgain();
    void tellsOfAReportThatIsOutOfSight();
    void isNotOfferedWithoutAModel();
    void itsKeyIsALetterInAReason();
    void reportsInTheUsersSchema();
    void exportsInTheUsersSchema();
};

void TestWindowInvestigation::reportsByKeyAndKeepsTheReport()
{
    const ScriptedModel server([](const Heard &heard) {
        Json report = teamReport();
        report["title"] = "<b>Bold</b> claim";
        return roleIn(heard) == "policy"_L1   ? Move{u"Fine."_s}
               : roleIn(heard) == "report"_L1 ? says(report)
                                              : goodTeam(heard);
    });
    Office office({.model = server.settings()});
    openCase(office);
    office.press(Qt::Key_I);
    office.waitFor(u"Ask the buyer for the order"_s);
    QVERIFY(office.sees(u"Policy analyst failed"_s));
    QVERIFY(office.sees(u"confidence: 80%"_s));
    for (const QLabel *text : office.find<QFrame>("report")->findChildren<QLabel *>())
        QCOMPARE(text->textFormat(), Qt::PlainText);
    QCOMPARE(office.batch().summary.held.count, 1);

    office.reopen();
    office.click(u"Payment 3"_s);
    office.waitFor(u"Imported history"_s);
    office.click(u"Close"_s);
    office.waitForNoDialog();
    office.click(u"Analysts’ answers"_s);
    office.waitFor(u"Do we know this vendor?"_s);
    office.click(u"Close"_s);
    office.waitForNoDialog();
    office.click(u"Save…"_s);
    office.chooseFile(office.path(u"report.json"_s));
    office.waitFor(u"Saved to"_s);
    QVERIFY(office.read(u"report.json"_s).contains("<b>Bold</b> claim"));
}

void TestWindowInvestigation::cancelsAndStartsAgain()
{
    std::atomic<bool> working = false;
    const ScriptedModel server([&](const Heard &heard) {
        return working || roleIn(heard) != "vendor"_L1
                   ? goodTeam(heard)
                   : Move{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}};
    });
    Office office({.model = server.settings()});
    openCase(office);
    office.click(u"Investigate"_s);
    office.waitFor(u"2 of 3 have finished"_s);
    office.click(u"Cancel"_s);
    office.waitFor(u"ancelled"_s);

    working = true;
    office.click(u"Investigate"_s);
    office.waitFor(u"Ask the buyer for the order"_s);
    office.click(u"Investigate"_s);
    office.choose("investigations", u"Report 1 of 2"_s);
    office.waitFor(u"Ask the buyer for the order"_s);
}

void TestWindowInvestigation::tellsOfAReportThatIsOutOfSight()
{
    QSemaphore left;
    const ScriptedModel server([&](const Heard &heard) {
        if (roleIn(heard) == "report"_L1)
            left.tryAcquire(1, 30'000);
        return goodTeam(heard);
    });
    Office office({.model = server.settings()});
    openCase(office);
    office.press(Qt::Key_I);
    office.waitFor(u"The leader is writing the report"_s);
    office.press(Qt::CTRL | Qt::Key_2);
    left.release();
    office.click(u"Show it"_s);
    office.waitFor(u"Ask the buyer for the order"_s);
}

void TestWindowInvestigation::isNotOfferedWithoutAModel()
{
    const Office office;
    office.reviewWorkedExample();
    office.waitUntilAtRest();
    QVERIFY(!office.sees(u"Investigate"_s));
    office.press(Qt::CTRL | Qt::Key_2);
    office.waitFor(u"Next, decide"_s);
    QStringList hidden;
    for (const QAction *action : office.front()->findChildren<QAction *>()) {
        if (!action->isVisible())
            hidden << action->text();
    }
    QVERIFY(hidden.contains(u"In my own schema…"_s) && hidden.contains(u"Have the agent assess it…"_s));
}

void TestWindowInvestigation::itsKeyIsALetterInAReason()
{
    const ScriptedModel server(goodTeam);
    Office office({.model = server.settings()});
    openCase(office);
    office.press(Qt::Key_R);
    office.type(u"it is"_s);
    QCOMPARE(office.find<QLineEdit>("reason")->text(), u"it is");
}

void TestWindowInvestigation::reportsInTheUsersSchema()
{
    const ScriptedModel server([](const Heard &heard) {
        return roleIn(heard) == "report"_L1 ? says({{"payee", "Initech"}, {"risk", "high"}})
                                            : goodTeam(heard);
    });
    Office office({.model = server.settings()});
    openCase(office);
    office.click(u"Report in my own schema"_s);
    office.chooseFile(office.write(u"remote.json"_s, R"({"$ref": "other.json"})"));
    office.waitFor(u"cannot be used"_s);
    QVERIFY(server.heard().isEmpty());

    office.click(u"Report in my own schema"_s);
    office.chooseFile(office.write(u"risk.json"_s, R"({"type": "object", "required": ["risk"]})"));
    office.waitFor(u"risk: high"_s);
    QVERIFY(office.sees(u"Checked against the ledger: payee."_s));
    QVERIFY(!office.sees(u"cannot be used"_s));
}

void TestWindowInvestigation::exportsInTheUsersSchema()
{
    const ScriptedModel server([](const Heard &heard) { return says(riskRecord(heard)); });
    Office office({.model = server.settings()});
    openCase(office);
    office.press(Qt::CTRL | Qt::Key_2);
    office.chooseFromMenu(u"Export"_s, u"In my own schema"_s);
    office.chooseFile(office.write(u"risk.json"_s, riskSchema()));
    office.waitUntil(u"the second file dialog"_s, [&] { return office.front()->windowTitle() == u"Export"; });
    office.chooseFile(office.path(u"out.json"_s));
    office.waitFor(u"On the model’s word alone: headline."_s);
    QVERIFY(office.read(u"out.json"_s).contains(R"("payee": "Initech")"));
}

QTEST_MAIN(TestWindowInvestigation)
#include "TestWindowInvestigation.moc"
