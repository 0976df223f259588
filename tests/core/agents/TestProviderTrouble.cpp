#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/review/advice/Workflow.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QTest>

using namespace countersign;
using namespace countersign::test;

namespace {

qsizetype linesIn(const Heard &heard)
{
    return std::ssize(member(inputOf(heard), "payments"));
}

qint64 inputTokensOf(const Heard &heard)
{
    return toBytes(heard.body).size() / 4;
}

Move atOnce(const Heard &heard)
{
    return says(assessments(heard));
}

} // namespace

class TestProviderTrouble : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data()); }

    void aRateLimitSlowsTheRunAndLosesNoLine()
    {
        const ScriptedModel server([calls = 0](const Heard &heard) mutable {
            return ++calls % 3 == 0 ? goodModel(heard)
                                    : Move{.raw = HttpAnswer{429, {}, {{"retry-after-ms", "10"}}}};
        });
        QCOMPARE(AdvisedCompany().review(cleanPayments(100), server.settings()).summary.approved.count, 100);
    }

    void moreGoAtOnceWhileTheServerKeepsUp()
    {
        const ScriptedModel server([calls = 0](const Heard &heard) mutable {
            // The first round is answered, and the next is left to pile up.
            return ++calls <= 8 ? atOnce(heard) : Move{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}};
        });
        AdvisedCompany company;
        review::Workflow workflow(company.workspace(), server.settings());
        std::stop_source stop;
        const auto run = workflow.assess(company.bring(cleanPayments(650)).summary.id,
                                         review::Unassessed::Waiting, stop.get_token());
        QTRY_COMPARE_WITH_TIMEOUT(server.heard().size(), 8 + 16, 60000);
        stop.request_stop();
        QCOMPARE(await(run)->summary.awaitingModel, 450);
    }

    void aSmallContextLosesNoLine_data()
    {
        QTest::addColumn<int>("context");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("vLLM")
            << 8192
            << u"'max_tokens' or 'max_completion_tokens' is too large: %2. This model's maximum context length is %1 tokens and your request has %3 input tokens"_s;
        QTest::newRow("older vLLM")
            << 3000
            << u"This model's maximum context length is %1 tokens. However, you requested more tokens (%3 in the messages, %2 in the completion)"_s;
    }

    void aSmallContextLosesNoLine()
    {
        QFETCH(int, context);
        QFETCH(QString, complaint);
        const ScriptedModel server([&](const Heard &heard) {
            const qint64 room = numberAt(heard.body, "max_completion_tokens");
            return inputTokensOf(heard) + room > context
                       ? refusesRequest(complaint.arg(context).arg(room).arg(inputTokensOf(heard)))
                       : goodModel(heard);
        });
        QCOMPARE(AdvisedCompany().review(cleanPayments(50), server.settings()).summary.approved.count, 50);
    }

    void aFilteredMemoCostsOnlyItsLine()
    {
        const ScriptedModel server([](const Heard &heard) {
            return heard.said.first().contains(u"Foul") ? refusesRequest(u"content_filter"_s) : atOnce(heard);
        });
        const Batch batch = AdvisedCompany().review(
            cleanPayments(9) + "pay Orbit Ltd $80 for Foul words\npay Orbit Ltd $7 for toner\n",
            server.settings());
        QCOMPARE(statusLetters(batch), u"AAAAAAAAAHA"_s);
        QVERIFY(batch.warnings.last().contains(u"dossier of 1 payment"));
    }

    void aReplyThatIsCutOffGetsFewerLinesOrMoreRoom()
    {
        const ScriptedModel server([](const Heard &heard) {
            const bool fits = linesIn(heard) == 1 && numberAt(heard.body, "max_completion_tokens") > 8192;
            return fits ? atOnce(heard) : Move{.text = u"{"_s, .finish = Move::Finish::CutOff};
        });
        QCOMPARE(statusLetters(AdvisedCompany().review(cleanPayments(3), server.settings())), u"AAA"_s);
    }

    void unrelatedErrorsSwitchNothingOff()
    {
        const ScriptedModel server([calls = 0](const Heard &heard) mutable {
            ++calls;
            return calls == 1 || calls == 3 || calls == 4 ? refusesRequest(u"No further information."_s)
                                                          : atOnce(heard);
        });
        settings::ModelSettings settings = server.settings();
        settings.parallelRequests = 1;
        QCOMPARE(AdvisedCompany().review(cleanPayments(75), settings).summary.approved.count, 75);
        QVERIFY(server.heard().at(1).schema.is_object() && server.heard().last().schema.is_object());
    }

    void aCallWithoutArgumentsGoesBackParsable()
    {
        const QByteArray call =
            R"({"choices":[{"message":{"tool_calls":[{"id":"c","function":{"name":"search_notes","arguments":""}}]}}]})";
        const ScriptedModel server([&](const Heard &heard) {
            return heard.results.isEmpty() ? Move{.raw = HttpAnswer{200, call}} : atOnce(heard);
        });
        QCOMPARE(statusLetters(AdvisedCompany().review(cleanPayments(1), server.settings())), u"A"_s);
        QVERIFY(server.http().calls().last().body.contains(R"("arguments":"{}")"));
    }

    void geminisBlankRepliesAreAskedForAgain()
    {
        const ScriptedModel server(
            [calls = 0](const Heard &heard) mutable {
                const QByteArrayList blanks{R"({"usageMetadata":{}})",
                                            R"({"candidates":[{"content":{},"finishReason":"STOP"}]})"};
                return calls < blanks.size() ? Move{.raw = HttpAnswer{200, blanks[calls++]}} : atOnce(heard);
            },
            llm::Provider::Gemini);
        QCOMPARE(statusLetters(AdvisedCompany().review(cleanPayments(1), server.settings())), u"A"_s);
        QCOMPARE(server.heard().size(), 3);
    }

    void llamaCppIsOfferedNoToolsThatItWouldDrop()
    {
        const HttpServer server([](const HttpCall &call) {
            return call.url.path() == "/props"_L1
                       ? HttpAnswer{200, R"({"chat_template_caps":{"supports_tools":false}})"}
                       : HttpAnswer{401};
        });
        AdvisedCompany().review(cleanPayments(1),
                                {llm::Provider::LlamaCpp, server.url().toString(), u"local"_s});
        const Json request = Json::parse(server.calls().last().body.toStdString());
        QVERIFY(request.contains("response_format") && !request.contains("tools"));
    }
};

QTEST_GUILESS_MAIN(TestProviderTrouble)
#include "TestProviderTrouble.moc"
