#include "core/llm/Engine.h"
#include "core/llm/Probe.h"
#include "tests/core/llm/Verdict.h"
#include "tests/support/SharedData.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::llm;
using namespace countersign::test;

namespace {

Expected<Answer> ask(const Model &model, const Question &question)
{
    Engine engine(Route{{model}});
    return await(engine.ask(question));
}

Call lookUp(const char *item)
{
    return {u"look_up_stock"_s, {{"item", item}}};
}

} // namespace

/// Every test runs once for each provider, against a server that enforces that API's rules.
class TestProviders : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Provider>("provider");
        for (const Preset &preset : presets())
            QTest::newRow(qPrintable(preset.id)) << preset.provider;
    }

    void callsToolsInParallelAndFillsTheSchema()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(
            [](const Heard &heard) {
                if (heard.results.isEmpty())
                    return Move{.calls = {lookUp("ink"), lookUp("toner")}};
                return heard.schema.is_null() ? Move{u"All is in stock."_s} : says(verdict());
            },
            provider);
        QList<Exchange> exchanges;
        Question question = verdictQuestion(true);
        question.record = [&](const Exchange &exchange) { exchanges += exchange; };

        const Expected<Answer> answer = ask(server.model(), question);
        QCOMPARE(server.complaints(), QStringList());
        VERIFY_OK(answer);
        QVERIFY(answer->value == verdict());
        QCOMPARE(answer->enforcement, Enforcement::Schema);
        const Heard last = server.heard().last();
        QVERIFY(last.results ==
                (QList{toolSuccess(lookUp("ink").arguments), toolSuccess(lookUp("toner").arguments)}));
        QVERIFY(last.instructions.startsWith(question.instructions));
        QCOMPARE(last.said.first(), question.prompt);
        QVERIFY(!toBytes(last.body).contains("temperature"));
        QCOMPARE(exchanges.size(), presetOf(provider).local ? 3 : 2);
        QCOMPARE(exchanges.last().inputTokens, ScriptedModel::inputTokens);
        QCOMPARE(exchanges.last().outputTokens, ScriptedModel::outputTokens);
    }

    void aRichSchemaIsSentInTheProvidersTerms()
    {
        QFETCH_GLOBAL(Provider, provider);
        const Result<Schema> schema = Schema::fromText(
            R"({"$schema":"x","title":"Report","type":"object",)"
            R"("required":["cases"],"properties":{)"
            R"("cases":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/case","description":"One."}},)"
            R"("note":{"anyOf":[{"type":"string","format":"email"},{"type":"null"}],"default":null}},)"
            R"("definitions":{"case":{"type":"object","required":["code"],"properties":{)"
            R"("code":{"type":"string","pattern":"^C"},"kind":{"const":"x"},"score":{"type":"number","maximum":1}}}}})");
        const ScriptedModel server(inTurn({{uR"({"cases":[{"code":"wrong"}]})"_s},
                                           {uR"({"cases":[{"code":"C1","kind":null}],"note":null})"_s}}),
                                   provider);
        const Expected<Answer> answer =
            ask(server.model(), {.prompt = u"Report."_s, .form = jsonForm(u"report"_s, *schema)});
        QCOMPARE(server.complaints(), QStringList());
        VERIFY_OK(answer);
        QCOMPARE(answer->value.dump(), R"({"cases":[{"code":"C1"}],"note":null})");
        QVERIFY(server.heard().last().said.last().contains("$.cases[0].code: Must match"_L1));
        QCOMPARE(answer->enforcement, Enforcement::Schema);
    }

    void whatEndsBadlyIsNeitherTakenNorRun()
    {
        QFETCH_GLOBAL(Provider, provider);
        Move unknown = says(verdict());
        unknown.finish = Move::Finish::Unknown;
        const Move cutCall{.calls = {lookUp("in")}, .finish = Move::Finish::CutOff};
        const ScriptedModel server(inTurn({cutCall, unknown, says(verdict("escalate"))}), provider);
        const Expected<Answer> answer = ask(server.model(), verdictQuestion(true));
        QCOMPARE(server.complaints(), QStringList());
        VERIFY_OK(answer);
        QVERIFY(answer->value == verdict("escalate"));
        QVERIFY(server.heard().last().results.isEmpty());
        QVERIFY(server.heard().last().said[1].contains("cut off"_L1));
    }

    void aRefusalIsNotRetried()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(inTurn({{.text = u"No."_s, .finish = Move::Finish::Refusal}}), provider);
        const Expected<Answer> answer = ask(server.model(), verdictQuestion());
        QVERIFY(!answer);
        const bool signalsRefusal = provider != Provider::Ollama;
        QCOMPARE(answer.error().kind, signalsRefusal ? Failure::Kind::Refused : Failure::Kind::InvalidOutput);
        QCOMPARE(server.heard().size(), signalsRefusal ? 1 : 3);
    }

    void stepsDownToThePrompt()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(
            [](const Heard &heard) {
                return heard.schema.is_null() && !heard.jsonMode
                           ? says(verdict())
                           : refusesRequest(u"No such response_format."_s);
            },
            provider);
        VERIFY_OK(ask(server.model(), verdictQuestion()));
        QCOMPARE(server.complaints(), QStringList());
        QCOMPARE(server.heard()[1].jsonMode, provider != Provider::Anthropic);
        QVERIFY(server.heard().last().instructions.contains(R"("enum":["approve","escalate"])"_L1));
    }

    void proseIsRestatedWithAPrefillWhereOneIsContinued()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(
            [](const Heard &heard) {
                return Move{heard.said.size() == 1 ? u"Approve it."_s
                                                   : says(verdict()).text.mid(heard.prefill.size())};
            },
            provider);
        VERIFY_OK(ask(server.model(), verdictQuestion()));
        QCOMPARE(server.complaints(), QStringList());
        const bool continues = provider == Provider::Anthropic || provider == Provider::LlamaCpp;
        QCOMPARE(server.heard().last().prefill, continues ? u"{"_s : QString());
        QVERIFY(server.heard().last().said.last().contains("Restate"_L1));
    }

    void bodiesOfAnyShapeAreFailures()
    {
        QFETCH_GLOBAL(Provider, provider);
        for (
            const char *body :
            {"<html>Sign in</html>", "", "[1]", R"({"choices":[{"message":{"tool_calls":[1]}}]})",
             R"({"choices":{},"status":"completed","output":[1,[]],"content":[1],"candidates":[{"content":1}],"message":{"tool_calls":2}})"}) {
            const ScriptedModel server(inTurn({{.raw = HttpAnswer{200, body}}}), provider);
            QVERIFY2(!ask(server.model(), verdictQuestion(true)), body);
        }
    }

    void listsModels()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server({}, provider);
        const Result<QList<ModelInfo>> models = await(listModels(server.model().endpoint));
        VERIFY_OK(models);
        QCOMPARE(models->size(), 2);
        QCOMPARE(models->first().name, u"large"_s);
        QCOMPARE(models->first().remote, provider == Provider::Ollama);
    }

    void testsAModel()
    {
        QFETCH_GLOBAL(Provider, provider);
        const Move stock = says({{"item", "stapler"}, {"in_stock", 42}});
        const ScriptedModel server(inTurn({{.calls = {lookUp("stapler")}}, stock, stock, {u"Hello."_s}}),
                                   provider);
        const auto abilities = [&] {
            const ModelTest test = await(testModel(server.model())).value();
            return std::pair(test.callsTools, test.fillsSchema);
        };
        QCOMPARE(abilities(), std::pair(true, true));
        QCOMPARE(abilities(), std::pair(false, true));
        QCOMPARE(abilities(), std::pair(false, false));
    }

    void theUsersTuningIsSent()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(inTurn({says(verdict())}), provider);
        Model model = server.model();
        model.tuning = {.effort = Effort::High, .maxOutputTokens = 777, .enforcement = Enforcement::Prompt};
        VERIFY_OK(ask(model, verdictQuestion()));
        const Heard heard = server.heard().last();
        QVERIFY(toBytes(heard.body).contains(R"("high")") && toBytes(heard.body).contains(":777"));
        QVERIFY(heard.schema.is_null() && !heard.jsonMode);
    }

    void addressesAsPeopleTypeThem()
    {
        QFETCH_GLOBAL(Provider, provider);
        const ScriptedModel server(inTurn({says(verdict())}), provider);
        const QString bare = provider == Provider::OpenAiChat ? server.baseUrl() + "/chat/completions"_L1
                                                              : server.http().url().toString();
        Model model = server.model();
        for (const QString &typed : {server.baseUrl() + u'/', bare}) {
            model.endpoint.baseUrl = typed;
            VERIFY_OK(ask(model, verdictQuestion()));
        }
        if (provider == Provider::Azure) {
            model.endpoint.baseUrl = bare + "?api-version=2024-10-21"_L1;
            ask(model, verdictQuestion());
            QCOMPARE(server.http().calls().last().url.toString(),
                     u"/openai/deployments/small/chat/completions?api-version=2024-10-21"_s);
        }
    }
};

QTEST_GUILESS_MAIN(TestProviders)
#include "TestProviders.moc"
