#include "core/base/Text.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/record/Integrity.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/Company.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr PaymentId initech = 7;

/// The good team, with one role played by `other`.
Script teamWith(const QString &role, const Script &other)
{
    return [=](const Heard &heard) { return roleIn(heard) == role ? other(heard) : goodTeam(heard); };
}

QList<Heard> heardBy(const ScriptedModel &server, const QString &role)
{
    QList<Heard> heard = server.heard();
    heard.removeIf([&](const Heard &one) { return roleIn(one) != role; });
    return heard;
}

Move reportWith(const char *key, const Json &value)
{
    Json report = teamReport();
    report[key] = value;
    return says(report);
}

} // namespace

class TestInvestigation : public QObject
{
    Q_OBJECT

    std::optional<AdvisedCompany> m_company;

    Result<Investigation> investigate(const settings::ModelSettings &settings,
                                      const review::InvestigationRequest &request = {initech})
    {
        review::Workflow workflow(m_company->workspace(), settings);
        return await(workflow.investigate(request));
    }

    QList<Investigation> kept()
    {
        return await(review::investigationsOf(m_company->workspace(), initech)).value();
    }
    QList<Exchange> transcript()
    {
        return await(review::paymentTranscript(m_company->workspace(), initech)).value();
    }

private slots:
    void initTestCase() { qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data()); }

    void init() { m_company.emplace().bring(workedExample(), false); }

    void cleanup()
    {
        QCOMPARE(statusLetters(await(review::showBatch(m_company->workspace(), 1)).value()), u"RARH");
        VERIFY_OK(await(review::verifyWorkspace(m_company->workspace())));
    }

    void reportsThroughEveryProvider()
    {
        for (const llm::Preset &preset : llm::presets()) {
            const ScriptedModel server(goodTeam, preset.provider);
            const Result<Investigation> done = investigate(server.settings());
            QCOMPARE(server.complaints(), QStringList());
            VERIFY_OK(done);
            QCOMPARE(done->failures(), QStringList());
            QCOMPARE(done->cited, {3});
        }
        QCOMPARE(kept().size(), llm::presets().size());
    }

    void givesEachAnalystItsOwnTaskToolsAndSchema()
    {
        const ScriptedModel server(goodTeam);
        VERIFY_OK(investigate(server.settings()));
        const Heard duplicate = heardBy(server, u"duplicate"_s).last();
        const Heard vendor = heardBy(server, u"vendor"_s).last();
        const Heard policy = heardBy(server, u"policy"_s).last();
        QCOMPARE(textAt(inputOf(vendor), "task"), u"Do we know this vendor?");
        QCOMPARE((duplicate.tools + vendor.tools + policy.tools).join(u' '),
                 u"check_duplicate_payment search_payments vendor_history look_up_vendor search_notes "
                 u"look_up_policy "
                 u"show_payment");
        QVERIFY(duplicate.schema["properties"].contains("is_duplicate"));
        QVERIFY(policy.schema["properties"].contains("breaches"));
        QCOMPARE(numberAt(duplicate.results[0]["data"], "total_available_results"), 2);
        QVERIFY(policy.results[0]["data"]["limit_for_this_vendor"] == 10'000);
        QVERIFY(inputOf(server.heard().last())["team"]["vendor_analyst"]["relationship"] == "new");
    }

    void analystsWorkAtOnce()
    {
        const ScriptedModel server([](const Heard &heard) {
            return roleIn(heard) == "plan"_L1 ? goodTeam(heard)
                                              : Move{.raw = HttpAnswer{.manner = HttpAnswer::Manner::Hang}};
        });
        review::Workflow workflow(m_company->workspace(), server.settings());
        std::stop_source stop;
        const review::Future<Investigation> pending = workflow.investigate({initech}, stop.get_token());
        QTRY_COMPARE_WITH_TIMEOUT(server.heard().size(), 4, 30'000);
        stop.request_stop();
        QCOMPARE(await(pending).error().code, ErrorCode::Cancelled);
        QVERIFY(kept().isEmpty());
        QVERIFY(transcript().size() >= 4);
    }

    void keepsTheReportInTheRecord()
    {
        const ScriptedModel server(
            teamWith(u"report"_s, inTurn({reportWith("recommendation", "Approve it now")})));
        VERIFY_OK(investigate(server.settings()));
        QVERIFY(kept().first().report.contains("Approve it now"_L1));
        QCOMPARE(kept().first().actor, u"officer");
        QCOMPARE(transcript().size(), server.heard().size());
        const QByteArray full =
            await(review::exportBatch(m_company->workspace(), 1, review::ExportFormat::Full, {}))->bytes;
        QVERIFY(full.contains("Approve it now"));
        VERIFY_OK(verifyExportBytes(full));
    }

    void namesAnAnalystThatFails_data()
    {
        QTest::addColumn<int>("way");
        for (int way = 0;
             const char *name : {"nonsense", "server error", "refusal", "invented payment", "loop"})
            QTest::newRow(name) << way++;
    }

    void namesAnAnalystThatFails()
    {
        QFETCH(int, way);
        const QList<Move> ways{
            {u"Looks fine to me."_s},
            refusesRequest(u"Overloaded"_s, 500),
            {.text = u"No."_s, .finish = Move::Finish::Refusal},
            says(
                {{"explanation", "Like payment 99."}, {"anomalies", Json::array()}, {"relationship", "new"}}),
            {.calls = {{u"vendor_profile"_s, Json::object()}}}};
        const ScriptedModel server(teamWith(u"vendor"_s, inTurn({ways[way]})));
        settings::ModelSettings oneAtATime = server.settings();
        oneAtATime.parallelRequests = 1;
        const Result<Investigation> done = investigate(oneAtATime);
        VERIFY_OK(done);
        QCOMPARE(kept().first().failures().size(), 1);
        QVERIFY(done->failures().first().startsWith("Vendor analyst failed"_L1));
        QCOMPARE(done->cited, {3});
        const Json team = inputOf(server.heard().last())["team"];
        QVERIFY(team["vendor_analyst"].is_string() && team["policy_analyst"].is_object());
    }

    void goesOnWhenTheLeaderDoesNotDelegate()
    {
        const ScriptedModel server(teamWith(u"plan"_s, inTurn({says(teamReport())})));
        const Result<Investigation> done = investigate(server.settings());
        VERIFY_OK(done);
        QCOMPARE(done->contributions.size(), 3);
        QCOMPARE(done->failures(), QStringList());
    }

    void takesAFollowUpInProse()
    {
        const Call ask{u"ask_analyst"_s, {{"analyst", "vendor_analyst"}, {"question", "Any namesake?"}}};
        const ScriptedModel server([&](const Heard &heard) {
            if (roleIn(heard) == "report"_L1 && heard.results.isEmpty())
                return Move{.calls = {ask, ask, ask, ask}};
            return textAt(inputOf(heard), "task") == "Any namesake?"_L1
                       ? Move{u"<think>Hm.</think> None, but see payment 2."_s}
                       : goodTeam(heard);
        });
        const Result<Investigation> done = investigate(server.settings());
        VERIFY_OK(done);
        QCOMPARE(done->contributions.size(), 6);
        QCOMPARE(done->contributions.last().answer, u"None, but see payment 2.");
        QCOMPARE(done->cited, QList<PaymentId>({3, 2}));
        QVERIFY(heardBy(server, u"vendor"_s).last().schema.is_null());
        QCOMPARE(textAt(server.heard().last().results.last(), "error_code"), u"too_many_questions");
    }

    void sendsBackWhatIsFalse()
    {
        const Move invented = reportWith("summary", "It repeats payment 99.");
        const ScriptedModel server(
            teamWith(u"report"_s, inTurn({invented, reportWith("confidence", 80), says(teamReport())})));
        VERIFY_OK(investigate(server.settings()));
        QVERIFY(server.heard().last().said[1].contains("There is no payment 99"_L1));
        QVERIFY(server.heard().last().said[2].contains("confidence"_L1));

        const ScriptedModel stubborn(teamWith(u"report"_s, inTurn({invented})));
        const Error error = investigate(stubborn.settings()).error();
        QCOMPARE(error.lastOutput, invented.text);
        QCOMPARE(kept().size(), 1);
        QCOMPARE(transcript().size(), server.heard().size() + stubborn.heard().size());
    }

    void checksAReportInTheUsersSchema()
    {
        const review::OwnSchema own{u"risk.json"_s, llm::Schema::fromText(R"({"type": "object"})").value()};
        const auto report = [](int amount) {
            return says(
                {{"vendor", "Initech"}, {"like", {{"payment_id", 2}, {"amount", amount}}}, {"risk", "high"}});
        };
        const ScriptedModel server(teamWith(u"report"_s, inTurn({report(150), report(1500)})));
        VERIFY_OK(investigate(server.settings(), {initech, own}));
        QCOMPARE(kept().first().report, report(1500).text);
        QCOMPARE(kept().first().fields.checked.join(u' '), u"vendor like.payment_id like.amount");
        QCOMPARE(kept().first().fields.unchecked, {u"risk"_s});
    }

    void profilesTheVendorAndMasksAccounts()
    {
        m_company->bring("date,vendor,amount,memo,account\n2025-03-01,Orbit,10,Ink,DE89370400440532013000\n"
                         "2025-03-09,Orbit,30,Toner,DE89370400440532013000\n",
                         false);
        const Batch batch = m_company->bring(
            "date,vendor,amount,memo,account\n2025-04-17,Orbit,20,Was 0532013000,GB29NWBK60161331926819\n",
            false);
        const ScriptedModel server(goodTeam);
        VERIFY_OK(investigate(server.settings(), {batch.payments.first().id}));
        QCOMPARE(toBytes(inputOf(heardBy(server, u"vendor"_s).last())["vendor"]["usual"]),
                 R"([{"payments":2,"since":"2025-03-01","currency":"USD",)"
                 R"("smallest":10.0,"median":30.0,"largest":30.0}])");
        for (const HttpCall &call : server.http().calls())
            QVERIFY(call.body.contains("****6819") && !call.body.contains("0532013") &&
                    !call.body.contains("601613"));
    }

    void failsEarlyAndSaysWhy()
    {
        const ScriptedModel server(inTurn({refusesRequest(u"Incorrect API key"_s, 401)}));
        QVERIFY(investigate({}).error().message.contains("needs a model"_L1));
        QCOMPARE(investigate(server.settings(), {99}).error().code, ErrorCode::NotFound);
        QCOMPARE(investigate(server.settings(), {1}).error().code, ErrorCode::Refused);
        QCOMPARE(investigate(server.settings()).error().code, ErrorCode::Model);
        QCOMPARE(server.heard().size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestInvestigation)
#include "TestInvestigation.moc"
