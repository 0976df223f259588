#include "core/llm/Engine.h"
#include "tests/core/llm/Verdict.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::llm;
using namespace countersign::test;
using Kind = Failure::Kind;

namespace {

Expected<Answer> ask(const Route &route, const Question &question = verdictQuestion())
{
    Engine engine(route);
    return await(engine.ask(question));
}

} // namespace

class TestEngine : public QObject
{
    Q_OBJECT

private slots:
    void failureCarriesTheLastOutputAndItsErrors()
    {
        const ScriptedModel server(inTurn({says(verdict("maybe"))}));
        const Expected<Answer> answer = ask({{server.model()}});
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, Kind::InvalidOutput);
        QCOMPARE(answer.error().lastOutput, says(verdict("maybe")).text);
        const QString error = uR"($.verdict: Must be one of ["approve","escalate"], not "maybe".)"_s;
        QCOMPARE(answer.error().validationErrors, QStringList{error});
        QCOMPARE(server.heard().size(), 3);
        QVERIFY(server.heard().last().said.last().contains(error));
    }

    void aCallersCheckAndExtractorAreUsed()
    {
        const ScriptedModel server(inTurn({{u"approve"_s}, {u"escalate"_s}}));
        Question question = verdictQuestion();
        question.form = jsonForm(
            u"verdict"_s, verdictSchema(),
            [](const Json &value) {
                return value["verdict"] == "approve" ? QStringList{u"Think again."_s} : QStringList();
            },
            [](const QString &reply, const Schema &) { return verdict(qPrintable(reply)); });
        const Expected<Answer> answer = ask({{server.model()}}, question);
        VERIFY_OK(answer);
        QCOMPARE(answer->attempts, 2);
        QVERIFY(answer->value == verdict("escalate"));
    }

    void yieldsOneCodeBlock()
    {
        const ScriptedModel server(
            inTurn({{u"```sql\nA\n```\n```sql\nB\n```"_s}, {u"So:\n```sql\nB\n```"_s}}));
        const Expected<Answer> answer =
            ask({{server.model()}}, {.prompt = u"Count."_s, .form = codeForm(u"sql"_s)});
        VERIFY_OK(answer);
        QVERIFY(answer->value == "B");
        QVERIFY(!server.heard().first().body.contains("response_format"));
    }

    void givesWayAndRemembers_data()
    {
        QTest::addColumn<QByteArray>("refused");
        QTest::addColumn<QString>("complaint");
        QTest::addColumn<QByteArrayList>("kept");
        const QByteArray schema = "json_schema";
        const QByteArray tools = "\"tools\"";
        QTest::newRow("schema") << schema << u"response_format json_schema is unavailable"_s
                                << QByteArrayList{"json_object", tools};
        QTest::newRow("schema, with no reason")
            << schema << u"Bad request"_s << QByteArrayList{"json_object", tools};
        QTest::newRow("temperature") << "temperature"_ba << u"Unsupported value: 'temperature'"_s
                                     << QByteArrayList{schema, tools};
        QTest::newRow("the newer cap") << "max_completion_tokens"_ba << u"Unknown: max_completion_tokens"_s
                                       << QByteArrayList{"max_tokens", schema};
        QTest::newRow("a large cap") << "8192"_ba << u"max_tokens is too large"_s
                                     << QByteArrayList{"4096", schema};
        QTest::newRow("tools") << tools << u"This model does not support tools"_s << QByteArrayList{schema};
        QTest::newRow("a schema beside tools")
            << schema << u"response_format cannot be combined with tools"_s << QByteArrayList{tools};
    }

    void givesWayAndRemembers()
    {
        QFETCH(QByteArray, refused);
        QFETCH(QString, complaint);
        QFETCH(QByteArrayList, kept);
        const ScriptedModel server([=](const Heard &heard) {
            return toBytes(heard.body).contains(refused) ? refusesRequest(complaint) : says(verdict());
        });
        Model model = server.model();
        model.tuning.temperature = 0.2;
        const auto memory = std::make_shared<AbilityMemory>();
        // A complaint that names nothing has the same request sent once more.
        const int repeats = complaint == "Bad request"_L1 ? 1 : 0;
        for (const int requestsSoFar : {2 + repeats, 3 + repeats}) {
            Engine engine(Route{{model}}, {}, memory);
            VERIFY_OK(await(engine.ask(verdictQuestion(true))));
            QCOMPARE(server.heard().size(), requestsSoFar);
        }
        for (const QByteArray &part : std::as_const(kept))
            QVERIFY2(server.http().calls().last().body.contains(part), part.constData());
    }

    void switchesReasoningOffWhereToolsNeedIt()
    {
        const ScriptedModel server(
            inTurn({refusesRequest(u"Tools with reasoning_effort are not supported"_s), says(verdict())}));
        VERIFY_OK(ask({{server.model()}}, verdictQuestion(true)));
        QCOMPARE(textAt(server.heard().last().body, "reasoning_effort"), u"none"_s);
        QCOMPARE(server.heard().last().tools.size(), 1);
    }

    void asksForReasoningOnlyWhereThereIsSome()
    {
        const ScriptedModel server(
            [](const Heard &heard) {
                return heard.body.contains("include")
                           ? refusesRequest(u"Encrypted content is not supported"_s)
                           : says(verdict());
            },
            Provider::OpenAi);
        QCOMPARE(ask({{server.model()}}).value().enforcement, Enforcement::Schema);
        QCOMPARE(server.heard().size(), 2);
    }

    void aServerThatRefusesEverythingIsGivenUp()
    {
        const ScriptedModel server(inTurn({refusesRequest(u"No."_s)}));
        const Expected<Answer> answer = ask({{server.model()}}, verdictQuestion(true));
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, Kind::BadRequest);
        QCOMPARE(server.heard().size(), 5);
    }

    void aLocalModelThatIgnoresToolsIsSparedTheirTurn()
    {
        const ScriptedModel server(
            [](const Heard &heard) { return heard.schema.is_null() ? Move{u"Well."_s} : says(verdict()); },
            Provider::LlamaCpp);
        Engine engine(Route{{server.model()}});
        for (const int requestsSoFar : {2, 4, 5, 6}) {
            VERIFY_OK(await(engine.ask(verdictQuestion(true))));
            QCOMPARE(server.heard().size(), requestsSoFar);
        }
    }

    void aRefusedPrefillIsLeftOut()
    {
        const ScriptedModel server(inTurn({{u"Fine."_s}, refusesRequest(u"No prefill."_s), says(verdict())}),
                                   Provider::Anthropic);
        VERIFY_OK(ask({{server.model()}}));
        QVERIFY(server.heard().last().prefill.isEmpty());
    }

    void theOutputModelRestatesProse()
    {
        const ScriptedModel server([](const Heard &heard) {
            return heard.model == "tidy"_L1 ? says(verdict()) : Move{u"Orbit's toner is fine."_s};
        });
        VERIFY_OK(ask({{server.model()}, server.model(u"tidy"_s)}));
        QCOMPARE(server.heard().size(), 2);
        QCOMPARE(server.heard().last().said, QStringList{u"Orbit's toner is fine."_s});
    }

    void badCallsAreAnsweredWithErrors()
    {
        const Move calls{.calls = {{u"wire_money"_s, Json::object()}, {u"look_up_stock"_s, {{"item", 7}}}}};
        const ScriptedModel server(inTurn({calls, says(verdict())}));
        VERIFY_OK(ask({{server.model()}}, verdictQuestion(true)));
        const QList<Json> results = server.heard().last().results;
        QCOMPARE(textAt(results.value(0), "error_code"), u"unknown_tool"_s);
        QCOMPARE(textAt(results.value(1), "message"), uR"($.item: Must be of type "string", not 7.)"_s);
    }

    void toolTurnsAreCapped()
    {
        const ScriptedModel server(inTurn({{.calls = {{u"look_up_stock"_s, {{"item", "ink"}}}}}}));
        const Expected<Answer> answer = ask({{server.model()}}, verdictQuestion(true));
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, Kind::TooManyTurns);
        QCOMPARE(server.heard().size(), Question{}.maxToolTurns + 1);
        QVERIFY(server.heard().last().tools.isEmpty());
    }

    void fallsBackInOrderAndAsksADeadModelOnce()
    {
        const ScriptedModel dead(inTurn({refusesRequest(u"Wrong key."_s, 401)}));
        const ScriptedModel muddled(inTurn({{u"Hm."_s}}));
        const ScriptedModel sound(inTurn({says(verdict())}), Provider::Gemini);
        Engine engine(Route{{dead.model(), muddled.model(), sound.model()}});
        for (int round = 0; round < 2; ++round)
            QCOMPARE(await(engine.ask(verdictQuestion())).value().model, u"gemini/small"_s);
        QCOMPARE(dead.heard().size(), 1);
        QCOMPARE(muddled.heard().size(), 6);
        QVERIFY(!engine.isExhausted());
    }
};

QTEST_GUILESS_MAIN(TestEngine)
#include "TestEngine.moc"
