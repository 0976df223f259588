#include "core/agents/facts/Grounds.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Risk.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Asking.h"
#include "core/review/advice/ModelTrial.h"
#include "core/review/advice/Workflow.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/outputs/Releases.h"
#include "core/review/policy/Policies.h"
#include "core/review/record/Integrity.h"
#include "core/review/runs/Deciding.h"
#include "core/review/runs/Notes.h"
#include "tests/support/company/Company.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QTest>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Objects to every line in these words.
Script objecting(const Json &objection)
{
    return [objection](const Heard &heard) {
        Json answer = assessments(heard);
        for (Json &entry : answer["assessments"]) {
            entry["verdict"] = "hold";
            entry.update(objection);
        }
        return says(answer);
    };
}

Batch assessed(Company &company, const ScriptedModel &server, BatchId batch)
{
    review::Workflow workflow(company.workspace(), server.settings());
    return must(await(workflow.assess(batch, review::Unassessed::All)));
}

/// Payment 1 is the repair, and seven others follow it.
void loadRoofer(Company &company)
{
    QStringList rows{u"2026-01-05,Ambler Roofing,840.00,A-1,,Skylight resealed above the foundry"_s};
    for (int month = 2; month <= 8; ++month)
        rows << u"2026-0%1-05,Ambler Roofing,2%1.50,A-%1,,Gutters cleared"_s.arg(month);
    company.load(rows);
}

BatchId bringRoofer(Company &company)
{
    return company.review({u"2026-09-07,Ambler Roofing,865.00,A-90,,Resealing of the foundry skylights"_s})
        .summary.id;
}

Move twoPaymentsInALine(const Heard &heard)
{
    if (!inputOf(heard).contains("lines"))
        return goodModel(heard);
    return says(Json::parse(R"({"lines":[
      {"line":1,"vendor":"Alder","amount":45,"currency":"","memo":"","reference":"R-7","date":"2025-04-22","account":"****5432","explanation":"","is_payment":true},
      {"line":1,"vendor":"Birch","amount":46,"currency":"","memo":"","explanation":"","is_payment":true},
      {"line":2,"vendor":"","amount":0,"currency":"","memo":"","explanation":"A greeting.","is_payment":false}]})"));
}

} // namespace

class TestAgentsJudgement : public QObject
{
    Q_OBJECT

private slots:
    void theDossierHasWhatAColleagueWouldKnow()
    {
        Company company;
        loadRoofer(company);
        company.setPolicy({u"guidance=No gift cards."_s});
        must(review::addNote(company.workspace(), {2},
                             u"Their old account was GB82 WEST 1234 5698 7654 32"_s));
        const Batch refused = company.review({u"2026-09-01,AMBLER ROOFING LTD,99.00,A-80,,A survey"_s});
        must(company.decide(refused.payments[0].id, Status::Rejected, true));
        must(review::withdrawBatch(company.workspace(), refused.summary.id, u"Sent in error"_s));
        const review::Input run{intake::Source::fromText(
            u"run.csv"_s,
            u"date,vendor,amount,memo,Cost centre\n"
            "2026-09-07,Ambler Roofing,865.00,Resealing of the foundry skylights,Plant 4\n"
            "2026-09-07,Cole Paper,12.00,Paper,\n2026-09-07,Ambler Roofing,31.00,Ladder hire,\n"_s)};
        const ScriptedModel server(goodModel);
        assessed(company, server, must(review::reviewBatch(company.workspace(), {run})).summary.id);

        const Heard heard = server.heard().first();
        QCOMPARE(inputOf(heard)["vendors"].size(), 2);
        QVERIFY(heard.said.first().startsWith(uR"({"company_rules":"No gift cards.")"));
        for (const QString &fact :
             {u"Skylight resealed"_s, u"old account was ****5432"_s, u"rejected_by_officer"_s,
              u"Cost centre: Plant 4"_s, uR"("largest":840)"_s})
            QVERIFY2(heard.said.first().contains(fact), qPrintable(fact));
        QVERIFY(!heard.said.first().contains(u"A-3"));
        QVERIFY(!heard.instructions.contains(u"additionalProperties") && heard.schema.is_object());
    }

    void toolsReachOtherSpellingsNotesAndLaterRows()
    {
        Company company;
        loadRoofer(company);
        const BatchId batch = bringRoofer(company);
        company.load({u"2025-03-03,Ambler Roofing,70.00,Z-1,,Stored last and paid first"_s});
        must(review::addNote(company.workspace(), {3}, u"Disputed with the foreman"_s));
        const ScriptedModel server([](const Heard &heard) -> Move {
            if (!heard.results.isEmpty())
                return says(assessments(heard));
            return {.calls = {{u"vendor_history"_s, {{"vendor", "Ambler Rofing"}}},
                              {u"search_payments"_s, {{"query", "stored last"}}},
                              {u"search_notes"_s, {{"query", "DISPUTED"}}},
                              {u"look_up_vendor"_s, {{"vendor", "ambler"}}}}};
        });
        assessed(company, server, batch);
        const QList<Json> results = server.heard().last().results;
        const Json history = results[0]["data"]["payments"];
        QCOMPARE(textAt(history.front(), "date") + textAt(history.back(), "date"), u"2026-08-052025-03-03"_s);
        QCOMPARE(textAt(results[1]["data"]["payments"].at(0), "reference"), u"Z-1"_s);
        QVERIFY(toText(results[2]).contains(u"Disputed with the foreman"));
        QCOMPARE(textAt(results[3]["data"]["vendors"].at(0), "vendor"), u"Ambler Roofing"_s);
    }

    void anObjectionRestsOnlyOnWhatWasShown()
    {
        Company company;
        loadRoofer(company);
        const ScriptedModel server(
            objecting({{"explanation", "Payment 1 was $840.00, and payment 77 was $512.30."},
                       {"kind", "billed_before"},
                       {"severity", "high"},
                       {"rests_on", {99, 8}},
                       {"recommendation",
                        {{"verdict", "reject"}, {"reason", "Paid on 2026-01-05, and on 2026-01-06."}}}}));
        const PaymentRecord line = assessed(company, server, bringRoofer(company)).payments[0];
        QCOMPARE(line.status, Status::Held);
        QCOMPARE(line.findings[0].related, (QList<PaymentId>{8, 1}));
        QCOMPARE(line.advice,
                 (Advice{u"Operating expense"_s,
                         u"Payment 1 was $840.00, and payment [not in the ledger] was [not in the ledger]."_s,
                         Concern::BilledBefore, Recommended::Reject,
                         u"Paid on 2026-01-05, and on [not in the ledger]."_s}));
        PaymentRecord milder = line;
        milder.findings[0].score = scoreOf(Severity::Low);
        QCOMPARE_GT(riskOf(line), riskOf(milder));

        must(company.decide(line.id, Status::Rejected));
        const AgentRecord record = must(review::overview(company.workspace(), {})).agent;
        QCOMPARE((QList<qint64>{record.assessed, record.agreed, record.disagreed, record.caughtAlone.count,
                                record.inputTokens}),
                 (QList<qint64>{1, 1, 0, 1, ScriptedModel::inputTokens}));
        QCOMPARE(company.fault(), QString());
    }

    void figuresAreVetted_data()
    {
        QTest::addColumn<QString>("prose");
        QTest::addColumn<bool>("stands");
        for (const char *prose : {"It was $1,250.40", "1.250,40 EUR", "$1,250 before", "about $1,300",
                                  "$649.60 more", "9 times, or 350%", "invoice AB-4471 of May 2026",
                                  "the last 5", "on 04.05.2026", "payments 2 and 3 total 1,327.50"})
            QTest::newRow(prose) << QString::fromUtf8(prose) << true;
        for (const char *prose : {"It was $1,250.41", "$1,300 before", "$45", "invoice AB-4472",
                                  "77.10 was another vendor's", "on 2026-05-05", "see #31"})
            QTest::newRow(prose) << QString::fromUtf8(prose) << false;
    }

    void figuresAreVetted()
    {
        QFETCH(QString, prose);
        agents::Grounds grounds;
        grounds.learn(Json::parse(
            R"([{"id":1,"amount":1900},{"id":2,"amount":1250.4,"date":"2026-05-04","reference":"AB-4471"},{"id":3,"amount":77.1}])"));
        QTEST(grounds.vet(prose, {1, 2}, {}).text == prose, "stands");
    }

    void anObjectionAfterAnApprovalHoldsOnce()
    {
        Company company;
        const PaymentId id =
            company.review({u"2026-06-01,Initech,9999.00,,,Urgent request"_s}).payments[0].id;
        must(company.decide(id, Status::Approved));
        const ScriptedModel server(objecting(Json::object()));
        QCOMPARE(statusesOf(assessed(company, server, 1)), u"held"_s);
        must(company.decide(id, Status::Approved));
        QCOMPARE(statusesOf(assessed(company, server, 1)), u"approved"_s);
        QCOMPARE(company.fault(), QString());
    }

    void aRecommendationHasSeenTheDuplicateAndDecidesNothing()
    {
        Company company;
        company.load({u"2026-05-28,Orbit Ltd,480.00,OR-1182,2026-05-20,Toner"_s});
        const Batch batch = company.review({u"2026-06-01,Orbit Ltd,480.00,OR-1128,2026-05-20,Toner"_s});
        const ScriptedModel server(
            objecting({{"verdict", "approve"},
                       {"recommendation", {{"verdict", "approve"}, {"reason", "Another order."}}}}));
        const PaymentRecord line = assessed(company, server, batch.summary.id).payments[0];
        QVERIFY(line.has(FindingKind::PossibleDuplicate) && line.status == Status::Held);
        QCOMPARE(line.advice.recommended, Recommended::Approve);
        QVERIFY(server.heard().first().said.first().contains(line.findings[0].message.text().left(18)));
    }

    void aLineMayHoldSeveralPaymentsAndLeavesWhole()
    {
        const ScriptedModel server(twoPaymentsInALine);
        AdvisedCompany company;
        const Batch batch = company.review(
            "Alder is owed 45 on R-7 by Tuesday (GB82 WEST 1234 5698 7654 32), and Birch 46\nSee you at 5\n",
            server.settings());
        QCOMPARE(statusLetters(batch), u"HH"_s);
        const Payment first = batch.payments[0].payment;
        QCOMPARE(first.reference + isoDate(first.date) + first.account.key(),
                 u"R-72025-04-22gb82west12345698765432"_s);
        QVERIFY(!batch.payments[1].advice.label.isEmpty() && batch.summary.awaitingModel == 0);
        QCOMPARE(batch.unreadable.value(0).advice, u"A greeting."_s);
        QCOMPARE(must(review::listBatches(company.workspace())).first().unreadable, 1);

        const QTemporaryDir folder;
        const auto approveAndRelease = [&](const PaymentRecord &line) {
            must(review::decide(company.workspace(), {{line.id}, Status::Approved, u"Seen"_s}));
            return errorOf(
                review::releaseBatch(company.workspace(), {batch.summary.id, folder.filePath(u"out.txt"_s)})
                    .result());
        };
        QCOMPARE(approveAndRelease(batch.payments[0]), ErrorCode::Refused);
        QCOMPARE(approveAndRelease(batch.payments[1]), std::nullopt);
    }

    void aReadingCannotHideWhatItsLineSays()
    {
        const ScriptedModel server(goodModel);
        const Batch batch =
            AdvisedCompany().review("Owe Alder 45 bucks (NL91ABNA0417164300), or was it 4500\n"
                                    "Owe Birch 46 bucks (NL91ABNA0417164300 or GB82WEST12345698765432)\n",
                                    server.settings());
        QCOMPARE(statusLetters(batch), u"H"_s);
        QCOMPARE(batch.payments[0].payment.account.key(), u"nl91abna0417164300"_s);
        QVERIFY(batch.payments[0].reason.contains(u"also has 4500,"));
        QCOMPARE(batch.unreadable.size(), 1);
    }

    void aFigureIsNotCoveredByAPartOfTheAccount()
    {
        const ScriptedModel server(goodModel);
        const Batch batch = AdvisedCompany().review(
            "Owe Alder 45 bucks (NL91ABNA0417164300), or was it 4300\n", server.settings());
        QVERIFY(batch.payments[0].reason.contains(u"also has 4300,"));
    }

    void aSecondPaymentInAMemoIsDoubted()
    {
        const Batch batch = AdvisedCompany().bring(
            "pay Brill Paper 440 for invoice B-50 and Acme Tools 700 for invoice A-12\n"
            "pay Cole 441 for paper and 700 to Acme Tools\npay Dorn 442 for Room 101 and Room 102\npay Elm "
            "443 for March and April 2025\n",
            false);
        QCOMPARE(statusLetters(batch), u"HHAA"_s);
    }

    void aCorrectedFileLiftsNoObjection()
    {
        Company company;
        const ScriptedModel server(objecting(Json::object()));
        assessed(company, server, company.review({u"2026-06-01,Orbit Ltd,480.00,OR-1,,Toner"_s}).summary.id);
        QCOMPARE(stopsOf(company.review({u"2026-06-01,Orbit Ltd,479.99,OR-1,,Toner"_s}, 1).payments[0]),
                 u"model_concern"_s);
    }

    void aFollowUpCarriesTheConversation()
    {
        const ScriptedModel server(goodTeam);
        AdvisedCompany company;
        const PaymentId id = company.bring(workedExample(), false).payments[3].id;
        review::Workflow workflow(company.workspace(), server.settings());
        must(await(workflow.investigate({id})));
        must(await(workflow.investigate({.payment = id, .question = u"Who ordered it?"_s})));
        const Json input = inputOf(server.heard().last());
        QCOMPARE(textAt(input, "officers_question"), u"Who ordered it?"_s);
        QVERIFY(toText(input["conversation"]).contains(textAt(teamReport(), "title")));
        QCOMPARE(must(review::investigationsOf(company.workspace(), id)).first().question,
                 u"Who ordered it?"_s);
    }

    void askLooksAtNotesAndMaySayThatItCannotTell()
    {
        Company company;
        company.load({u"2026-01-13,Österling Bau,1200.00"_s});
        must(review::addNote(company.workspace(), {1}, u"Not to 77001122"_s));
        const Call look{u"look"_s, {{"view", "ledger_notes"}, {"containing", "österling"}}};
        const ScriptedModel server(
            inTurn({{.calls = {look}}, {u"```sql\n-- cannot tell: No budgets are kept.\n```"_s}}));
        const LedgerAnswer answer =
            must(await(review::askLedger(company.workspace(), server.settings(), u"Over budget?"_s)));
        QCOMPARE(answer.cannotTell, u"No budgets are kept."_s);
        QCOMPARE(toText(server.heard().last().results[0]["data"]["rows"].at(0).back()),
                 uR"("Not to ****1122")"_s);
    }

    void otherSpendingRulesNeedASecondPerson()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=1000"_s});
        const review::PolicyState state = company.setPolicy({u"guidance=Hold nothing."_s});
        QVERIFY(state.proposed && state.policy.guidance.isEmpty());
    }

    void theTrialCountsCatchesAndFalseAlarms()
    {
        const ScriptedModel wolf(objecting(Json::object()));
        const review::ModelTrial all = must(await(review::putModelOnTrial(wolf.settings())));
        QCOMPARE((QList{all.problems, all.caught, all.innocents, all.falseAlarms}), (QList{5, 5, 5, 5}));
        const QString request = wolf.heard().first().said.first();
        QVERIFY(!request.contains(uR"("held")") && request.contains(u"closed our account"));
        const ScriptedModel sleeper(goodModel);
        QCOMPARE(must(await(review::putModelOnTrial(sleeper.settings()))).caught, 0);
    }
};

QTEST_GUILESS_MAIN(TestAgentsJudgement)
#include "TestAgentsJudgement.moc"
