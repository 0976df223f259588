#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/browsing/Browsing.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/payment/Outline.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace countersign;
using namespace countersign::test;

namespace {

Move badKey(const Heard & /*heard*/)
{
    return refusesRequest(u"Incorrect API key"_s, 401);
}

} // namespace

class TestWindowAgents : public QObject
{
    Q_OBJECT

private slots:
    void retriesAfterAFailure();
    void acceptsTheRulesVerdict();
    void cancelsAndResumesInAnotherWindow();
    void switchesWorkspaceDuringARun();
    void copiesDiagnosticsWithoutText();
    void showsWhatOnlyTheModelCouldRead();
    void saysSoWhenTheSummaryAgentFails();
    void asksBeforeDataLeaves();
    void unfoldsATranscript();
    void assessesLaterAndLinksAnObjection();
};

void TestWindowAgents::retriesAfterAFailure()
{
    std::atomic<bool> working = false;
    const ScriptedModel server(
        [&](const Heard &heard) { return working ? goodModel(heard) : badKey(heard); });
    Office office({.model = server.settings()});
    office.reviewWorkedExample();
    office.waitFor(u"the model gave no assessment: 2 payments"_s);
    QCOMPARE(office.batch().summary.approved.count, 0);

    working = true;
    office.click(u"Retry"_s);
    office.waitFor(u"4 read: 1 approved, 2 rejected, 1 held"_s);
    QVERIFY(!office.sees(u"gave no assessment"_s));

    office.waitFor(u"The finance agent has finished"_s);
    working = false;
    office.review(office.write(u"run.csv"_s, "date,vendor,amount\n2025-04-17,Alder,10.00\n"));
    office.waitFor(u"gave no assessment: 1 payment in batch 2, run.csv"_s);
    QVERIFY(!office.sees(u"The finance agent has finished"_s));
}

void TestWindowAgents::acceptsTheRulesVerdict()
{
    const ScriptedModel server(badKey);
    Office office({.model = server.settings()});
    office.reviewWorkedExample();
    office.click(u"Accept the rules’ verdict"_s);
    office.giveReason(u"The bank closes at four"_s);
    office.waitFor(u"payments.txt · 4 read: 1 approved, 2 rejected, 1 held"_s);
    QVERIFY(!office.sees(u"gave no assessment"_s));
    QCOMPARE(office.cells("queue"), {u"Initech"_s});
}

void TestWindowAgents::cancelsAndResumesInAnotherWindow()
{
    std::atomic<bool> working = false;
    const ScriptedModel server([&](const Heard &heard) {
        return working ? goodModel(heard) : Move{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}};
    });
    Office office({.model = server.settings()});
    office.review(office.write(u"run.csv"_s, "date,vendor,amount\n2025-04-17,Alder,10.00\n"));
    office.waitFor(u"The finance agent is assessing"_s);
    office.waitFor(u"yet to assess 1 payment"_s);
    office.click(u"Cancel"_s);
    office.waitFor(u"the model gave no assessment"_s);

    working = true;
    office.reopen();
    office.click(u"Retry"_s);
    office.waitFor(u"The summary agent’s log of run.csv agrees with the ledger"_s);
    office.waitFor(u"All reviewed"_s);
}

void TestWindowAgents::switchesWorkspaceDuringARun()
{
    const ScriptedModel server(
        [](const Heard &) { return Move{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}}; });
    Office office({.model = server.settings()});
    office.review(office.write(u"run.csv"_s, "date,vendor,amount\n2025-04-17,Alder,10.00\n"));
    QTRY_VERIFY(!server.heard().isEmpty());
    office.chooseFromMenu(u"Payments"_s, u"Try the sample"_s);
    office.waitFor(u"Sample workspace"_s);
    QTRY_VERIFY(!office.outcomeOf(review::paymentTranscript(office.elsewhere(), 1)).isEmpty());
    office.click(u"Back to my workspace"_s);
    office.waitFor(u"the model gave no assessment"_s);
}

void TestWindowAgents::copiesDiagnosticsWithoutText()
{
    const ScriptedModel server(badKey);
    const Office office({.model = server.settings()});
    office.reviewWorkedExample();
    office.waitFor(u"the model gave no assessment"_s);
    office.chooseFromMenu(u"Payments"_s, u"Copy diagnostics"_s);
    office.waitFor(u"on the clipboard"_s);
    const QString copied = QGuiApplication::clipboard()->text();
    QVERIFY(copied.contains(u"HTTP status 401") && copied.contains(u"opening a file: done"));
    for (const QString &secret :
         {u"Initech"_s, u"127.0.0.1"_s, office.path({}), QString::fromUtf8(ScriptedModel::key.data())})
        QVERIFY2(!copied.contains(secret), qPrintable(secret));
}

void TestWindowAgents::showsWhatOnlyTheModelCouldRead()
{
    const ScriptedModel server(goodModel);
    Office office({.model = server.settings()});
    office.review(office.write(u"notes.txt"_s, "pay Orbit Ltd $80 for toner\nOwe Alder 45 bucks\n"));
    office.waitFor(u"Read by the agent"_s);
    QVERIFY(office.sees(u"Owe Alder 45 bucks"_s));
    QVERIFY(office.sees(u"Alder · 45.00 USD"_s));
}

void TestWindowAgents::saysSoWhenTheSummaryAgentFails()
{
    std::atomic<bool> working = true;
    const ScriptedModel server(
        [&](const Heard &heard) { return working ? goodModel(heard) : Move{u"All good!"_s}; });
    Office office({.model = server.settings()});
    office.reviewWorkedExample();
    office.waitFor(u"Agent’s advice"_s);
    working = false;
    office.decide(Qt::Key_A, u"Confirmed"_s);
    office.waitFor(u"comes from the ledger alone"_s);
    office.click(u"Open the run"_s);
    office.waitFor(u"Agent failed"_s);
}

void TestWindowAgents::asksBeforeDataLeaves()
{
    // A local Ollama passes a cloud model's requests on, so this needs consent although it stays on loopback.
    const ScriptedModel server(goodModel, llm::Provider::Ollama);
    settings::ModelSettings model = server.settings();
    model.financeModel = u"large:cloud"_s;
    Office office({.model = model});
    const auto bring = [&](const QString &vendor) {
        office.drop(office.write(vendor + u".csv"_s, "vendor,amount\n" + vendor.toUtf8() + ",10.00\n"));
        office.confirmReading();
    };

    bring(u"Alder"_s);
    office.waitFor(u"ollama.com"_s);
    office.click(u"Use the rules only"_s);
    office.waitFor(u"Alder.csv · 1 read: 1 approved"_s);
    QVERIFY(server.heard().isEmpty());

    bring(u"Birch"_s);
    office.click(u"Send it"_s);
    office.waitFor(u"log of Birch.csv agrees"_s);
    bring(u"Cedar"_s);
    office.waitFor(u"log of Cedar.csv agrees"_s);
}

void TestWindowAgents::assessesLaterAndLinksAnObjection()
{
    const ScriptedModel server([](const Heard &heard) {
        if (!inputOf(heard).contains("payments"))
            return goodModel(heard);
        Json answer = assessments(heard);
        answer["assessments"][0].update(
            {{"verdict", "hold"},
             {"kind", "billed_before"},
             {"rests_on", {1}},
             {"recommendation", {{"verdict", "reject"}, {"reason", "The same visit."}}}});
        return says(answer);
    });
    Office office({.model = server.settings()});
    const auto file = [](const QString &row) {
        return review::Input{intake::Source::fromText(u"run.csv"_s, "date,vendor,amount,memo\n"_L1 + row)};
    };
    office.outcomeOf(
        review::importHistory(office.elsewhere(), {file(u"2025-01-17,Alder,10.00,Boiler serviced"_s)}));
    office.outcomeOf(
        review::reviewBatch(office.elsewhere(), {file(u"2025-04-17,Alder,14.00,January service"_s)}));
    office.reopen();
    office.press(Qt::CTRL | Qt::Key_2);
    office.chooseFromMenu(u"More"_s, u"Have the agent assess it…"_s);
    office.waitFor(u"will read roughly 4,000 tokens"_s);
    office.click(u"Assess"_s);
    office.waitFor(u"The finance agent has finished"_s);
    office.press(Qt::CTRL | Qt::Key_1);
    office.waitFor(u"Billed before · Medium severity"_s);
    office.waitFor(u"The agent would reject it"_s);
    office.click(u"Payment 1"_s);
    office.waitFor(u"Imported history"_s);
}

void TestWindowAgents::unfoldsATranscript()
{
    QCOMPARE(ui::outlineOf(u"{\"z\":\"Say \\\"no\\\"\\n<b>\",\"calls\":[\"{\\\"id\\\":7}\",[]]}"_s),
             u"z:\n    Say \"no\"\n    <b>\ncalls:\n    1:\n        id: 7\n    2: []");
    const QString tooDeep = QString(100'000, u'[') + QString(100'000, u']');
    for (const QString &other : {u"Bad gateway"_s, u"{\"cut\":"_s, tooDeep})
        QCOMPARE(ui::outlineOf(other), other);
}

QTEST_MAIN(TestWindowAgents)
#include "TestWindowAgents.moc"
