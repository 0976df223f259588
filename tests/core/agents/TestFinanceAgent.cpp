#include "core/base/Text.h"
#include "core/review/browsing/Browsing.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::test;

class TestFinanceAgent : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data()); }

    void workedExampleThroughBothAgents_data()
    {
        QTest::addColumn<llm::Provider>("provider");
        for (const llm::Preset &preset : llm::presets())
            QTest::newRow(qPrintable(preset.id)) << preset.provider;
    }

    void workedExampleThroughBothAgents()
    {
        QFETCH(llm::Provider, provider);
        const ScriptedModel server(goodModel, provider);
        AdvisedCompany company;
        const Batch batch = company.review(workedExample(), server.settings());
        QCOMPARE(server.complaints(), QStringList());
        QCOMPARE(batch.warnings, QStringList());
        QCOMPARE(statusLetters(batch), u"RARH"_s);
        QVERIFY(batch.payments[3].has(FindingKind::ModelConcern));
        QCOMPARE(batch.payments[0].advice,
                 (Advice{u"Operating expense"_s, u"It repeats an earlier payment."_s}));
        const QList<Json> results = server.heard().last().results;
        QCOMPARE(results.size(), 4);
        QCOMPARE(toBytes(results[0]), "{\"status\":\"success\",\"data\":{\"is_duplicate\":true,\"reason\":"
                                      "\"Duplicate payment to Staples for $500.00 on 2025-04-15\"}}");
        QCOMPARE(textAt(results[1]["data"], "reason"), u"No recent duplicates found"_s);

        company.decideHeld(batch, Status::Approved);
        const AuditLog log = company.summarise(batch.summary.id, server.settings());
        QCOMPARE(log.draft.author, LogAuthor::Agent);
        QCOMPARE(log.draft.commentary.value(batch.payments[3].id), u"It was approved by the officer."_s);
        const Json summary = company.exportedSummary(batch.summary.id);
        QVERIFY(summary["total_transactions"] == 4 && summary["approved_count"] == 2 &&
                summary["rejected_count"] == 2);

        const QList<Exchange> transcript =
            await(review::paymentTranscript(company.workspace(), batch.payments[0].id)).value();
        QCOMPARE(transcript.size(), 4);
        QCOMPARE(transcript[0].request.toUtf8(), toBytes(server.heard().first().body));
        QCOMPARE(transcript[0].promptVersion, u"finance/2, schema 2"_s);
        QCOMPARE(transcript[2].model, server.model().label());
        QCOMPARE(transcript[2].inputTokens, ScriptedModel::inputTokens);
    }

    void aCallIsBoundToItsLine()
    {
        const ScriptedModel server([](const Heard &heard) {
            if (!heard.results.isEmpty())
                return says(assessments(heard));
            Move move = duplicateChecks(heard);
            move.calls += {move.calls[0], move.calls[0]};
            move.calls[2].arguments["amount"] = 81;
            move.calls[3].arguments = {{"vendor", "?"},
                                       {"amount", 0},
                                       {"memo", ""},
                                       {"payment_id", inputOf(heard)["payments"][1]["payment_id"]}};
            return move;
        });
        AdvisedCompany().review("pay Orbit Ltd $80 for toner\npay Orbit Ltd $80 for toner\n",
                                server.settings());
        const QList<Json> results = server.heard().last().results;
        QVERIFY(results[0]["data"]["is_duplicate"] == false);
        QVERIFY(results[1]["data"]["is_duplicate"] == true);
        QVERIFY(results[2]["error_code"] == "unknown_payment");
        QVERIFY(results[3]["data"]["is_duplicate"] == true);
    }

    void historyComesInPagesWithoutTheLine()
    {
        AdvisedCompany company;
        company.bring(cleanPayments(12), false);
        const ScriptedModel server([](const Heard &heard) -> Move {
            const QString search = u"search_payments"_s;
            if (heard.results.isEmpty())
                return {.calls = {{u"vendor_history"_s, {{"vendor", "STAPLES"}}},
                                  {search, {{"query", "spare"}}}}};
            if (heard.results.size() > 2)
                return says(assessments(heard));
            return {
                .calls = {{search,
                           {{"query", "spare"}, {"page_token", heard.results[1]["data"]["next_page_token"]}}},
                          {search, {{"query", "spare"}, {"page_token", "x"}}}}};
        });
        company.review("pay Staples $7 for spare pens\n", server.settings());
        const QList<Json> results = server.heard().last().results;
        const auto page = [&](int index) {
            const Json &data = results[index]["data"];
            return toBytes(
                {data["payments"].size(), data["results_truncated"], data["total_available_results"]});
        };
        QCOMPARE(page(0), "[1,false,1]");
        QCOMPARE(page(1), "[10,true,12]");
        QCOMPARE(page(2), "[2,false,12]");
        QVERIFY(results[3]["error_code"] == "invalid_page_token");
    }

    void aLineThatOnlyTheModelReadsIsHeld()
    {
        const ScriptedModel server(goodModel);
        const Batch batch = AdvisedCompany().review(
            "pay Orbit Ltd $80 for toner\nOwe Birch 19.99 bucks\nSee you at 5\n", server.settings());
        QCOMPARE(statusLetters(batch), u"AH"_s);
        QVERIFY(batch.payments[1].has(FindingKind::ModelRead));
        QCOMPARE(batch.payments[1].payment.amount.minorUnits, 1999);
        QCOMPARE(batch.payments[1].sourceText, u"Owe Birch 19.99 bucks"_s);
    }

    void accountsAreMaskedWhereverTheyOccur()
    {
        const ScriptedModel server([](const Heard &heard) {
            if (heard.tools.isEmpty() || !heard.results.isEmpty())
                return goodModel(heard);
            return Move{.calls = {{u"vendor_history"_s, {{"vendor", "Orbit"}}}}};
        });
        AdvisedCompany company;
        company.bring("vendor,amount,memo,account\nOrbit,10.00,Was 77001122,77001122\n", false);
        const Batch batch =
            company.review("vendor,amount,memo,reference,account\n"
                           "Orbit,20.00,Now gb82 west 1234 5698 7654 32,,GB82WEST12345698765432\n"
                           "Birch,30.00,Same bank as Orbit,GB82WEST12345698765432,\n",
                           server.settings());
        QVERIFY(batch.payments[0].has(FindingKind::AccountChanged));
        company.decideHeld(batch, Status::Rejected);
        QCOMPARE(company.summarise(batch.summary.id, server.settings()).draft.author, LogAuthor::Agent);
        for (const HttpCall &call : server.http().calls()) {
            QVERIFY(call.body.contains("****5432"));
            QVERIFY2(!call.body.contains("7700") && !call.body.contains("5698"), call.body.constData());
        }
    }

    void chunksRunSeveralAtOnceWithinTheLimit()
    {
        const ScriptedModel server([](const Heard &heard) {
            Move move = goodModel(heard);
            move.delayMs = 300;
            return move;
        });
        settings::ModelSettings settings = server.settings();
        settings.parallelRequests = 3;
        QCOMPARE(AdvisedCompany().review(cleanPayments(110), settings).summary.approved.count, 110);
        QCOMPARE(server.heard().size(), 10);
        QCOMPARE(server.http().peakLoad(), 3);
    }

    void anInterruptedRunResumes()
    {
        const HttpAnswer hang{.manner = HttpAnswer::Manner::Hang};
        const ScriptedModel stalling([&, calls = 0](const Heard &heard) mutable {
            return ++calls <= 2 ? goodModel(heard) : Move{.raw = hang};
        });
        AdvisedCompany company;
        const BatchId batch = company.bring(cleanPayments(60)).summary.id;
        settings::ModelSettings settings = stalling.settings();
        settings.parallelRequests = 1;
        auto workflow = std::make_unique<review::Workflow>(company.workspace(), settings);
        const review::Future<Batch> future = workflow->assess(batch);
        QTRY_COMPARE_WITH_TIMEOUT(stalling.heard().size(), 3, 60000);
        workflow.reset();
        const Result<Batch> stopped = await(future);
        VERIFY_OK(stopped);
        QCOMPARE(stopped->summary.awaitingModel, 35);
        QVERIFY(stopped->warnings.value(0).contains("cancelled"_L1));

        const ScriptedModel server(goodModel);
        QCOMPARE(company.assess(batch, server.settings()).summary.approved.count, 60);
        QCOMPARE(server.heard().size(), 4);
        QVERIFY(!server.heard().first().said.first().contains("Supplier 25 "_L1));
    }

    void aDeadModelCostsOneTimeout()
    {
        const ScriptedModel dead(inTurn({{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}}}));
        settings::ModelSettings settings = dead.settings();
        settings.timeoutSeconds = 1;
        settings.parallelRequests = 2;
        AdvisedCompany company;
        const Batch batch = company.review(cleanPayments(200), settings);
        QCOMPARE(batch.summary.awaitingModel, 200);
        QVERIFY(batch.warnings.value(0).contains("did not answer within 1 s"_L1));
        QCOMPARE_LE(dead.heard().size(), 2);

        const ScriptedModel spare(goodModel, llm::Provider::Ollama);
        settings.fallbacks = {{llm::Provider::Ollama, spare.baseUrl(), u"small"_s}};
        QCOMPARE(company.assess(batch.summary.id, settings).summary.approved.count, 200);
        QCOMPARE_LE(dead.heard().size(), 4);
    }

    void aModelThatNeverGetsItRightIsGivenUp()
    {
        const ScriptedModel server(inTurn({{u"Hello."_s}}));
        settings::ModelSettings settings = server.settings();
        settings.parallelRequests = 1;
        QCOMPARE(AdvisedCompany().review(cleanPayments(400), settings).summary.awaitingModel, 400);
        QCOMPARE(server.heard().size(), 30);
    }
};

QTEST_GUILESS_MAIN(TestFinanceAgent)
#include "TestFinanceAgent.moc"
