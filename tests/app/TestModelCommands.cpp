#include "core/base/Files.h"
#include "core/base/Text.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/Cli.h"
#include "tests/support/llm/AdvisedCompany.h"
#include "tests/support/llm/GoodModel.h"
#include "tests/support/llm/GoodTeam.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QSettings>

using namespace countersign;
using namespace countersign::test;

class TestModelCommands : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    CliResult run(const QString &command, const QByteArray &input = {}) const
    {
        return Cli(m_folder->filePath(u"ledger"_s))
            .run(QProcess::splitCommand(command + " --json"_L1), input);
    }

    CliResult run(const ScriptedModel &server, const QString &command, const QByteArray &input = {}) const
    {
        return run(u"--provider openai-chat --model small --base-url %1 %2"_s.arg(server.baseUrl(), command),
                   input);
    }

    QString schemaOption(const QByteArray &schema = resource(u"schemas/model-test.json"_s)) const
    {
        const QString path = m_folder->filePath(u"schema.json"_s);
        if (!writeFile(path, schema))
            qFatal("Cannot write the schema.");
        return u"--schema \"%1\""_s.arg(path);
    }

    void reviewByRules() const
    {
        run(u"history import -"_s, resource(u"sample/history.csv"_s));
        run(u"review - --date 2025-04-18"_s, test::workedExample());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("XDG_CONFIG_HOME", m_folder->path().toUtf8());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
        qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data());
    }

    void workedExample()
    {
        const ScriptedModel server(goodModel);
        QCOMPARE(run(u"history import -"_s, resource(u"sample/history.csv"_s)).exitCode, 0);
        const CliResult reviewed = run(server, u"review - --date 2025-04-18"_s, test::workedExample());
        QCOMPARE(toBytes(reviewed.json()["counts"]),
                 R"({"read":4,"approved":1,"rejected":2,"held":1,"unreadable":0})");
        QVERIFY(!reviewed.errors.contains("Payment data goes"_L1));
        QCOMPARE(server.http().calls().first().headers["authorization"],
                 "Bearer "_ba + ScriptedModel::key.data());

        QCOMPARE(run(server, u"export 1 --format summary"_s).exitCode, 1);
        QCOMPARE(run(u"decide 7 approve --reason Confirmed"_s).exitCode, 0);
        QCOMPARE(numberAt(run(server, u"export 1 --format summary"_s).json(), "approved_count"), 2);
        const CliResult full = run(server, u"export 1 --format full"_s);
        QVERIFY(full.output.contains("It was approved by the officer."));
        QCOMPARE(server.heard().size(), 4);
        QCOMPARE(run(u"transcript 7"_s).json()["exchanges"].size(), 3U);
    }

    void aFailedModelLeavesLinesHeldForARetry()
    {
        const ScriptedModel broken(inTurn({refusesRequest("Wrong key: "_L1 + ScriptedModel::key, 401)}));
        const CliResult reviewed = run(broken, u"review -"_s, cleanPayments(3));
        QCOMPARE(reviewed.exitCode, 0);
        QCOMPARE(numberAt(reviewed.json()["counts"], "held"), 3);
        for (const QString &part : {u"did not accept the API key"_s, u"retry 1"_s, u"accept-rules 1"_s})
            QVERIFY2(reviewed.errors.contains(part), qPrintable(reviewed.errors));
        QVERIFY(!reviewed.errors.contains(ScriptedModel::key));
        QVERIFY(!readFile(m_folder->filePath(u"ledger"_s), 1 << 24)->contains(ScriptedModel::key.data()));

        const ScriptedModel server(goodModel);
        QCOMPARE(numberAt(run(server, u"retry 1"_s).json()["counts"], "approved"), 3);
        const CliResult exported = run(broken, u"export 1 --format summary"_s);
        QCOMPARE(numberAt(exported.json(), "approved_count"), 3);
        QVERIFY(exported.errors.contains("from the ledger alone"_L1));
    }

    void savedSettingsApplyUnlessOverridden()
    {
        const ScriptedModel server(goodModel, llm::Provider::Ollama);
        settings::ModelSettings saved = server.settings();
        saved.financeModel = u"big:cloud"_s;
        VERIFY_OK(settings::saveModelSettings(saved));
        QCOMPARE(numberAt(run(u"review - --rules-only"_s, cleanPayments(1)).json()["counts"], "approved"), 1);
        QCOMPARE(server.http().calls().size(), 0);

        const CliResult reviewed = run(u"review - --temperature 0"_s, "pay Orbit Ltd $80 for toner");
        QVERIFY2(reviewed.errors.contains("Payment data goes to ollama.com: "_L1),
                 qPrintable(reviewed.errors));
        QCOMPARE(server.heard().first().model, saved.financeModel);
        QVERIFY(server.heard().first().body["options"].contains("temperature"));
    }

    void listsAndTestsModels()
    {
        const ScriptedModel server(goodModel);
        QCOMPARE(run(server, u"model list"_s).output.trimmed(), R"({"models":["large","small"]})");
        QVERIFY(run(server, u"model test"_s).json()["calls_tools"] == true);
        const ScriptedModel chatty(inTurn({{u"Hello."_s}}));
        const CliResult failed = run(chatty, u"model test"_s);
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(textAt(failed.json()["error"], "last_output"), u"Hello.");
        QVERIFY(!failed.json()["error"]["validation_errors"].empty());
    }

    void triesASchemaOrACodeBlock()
    {
        const Json stock{{"item", "ink"}, {"in_stock", 3}};
        const ScriptedModel server(
            inTurn({{u"Three."_s}, says(stock), {u"```sql\nSELECT 3\n```"_s}, says({{"item", 1}})}));
        const Json tried = run(server, u"model try %1 Count"_s.arg(schemaOption())).json();
        QVERIFY(tried["value"] == stock && tried["attempts"] == 2);
        QCOMPARE(server.heard().first().said, QStringList{u"Count"_s});
        QVERIFY(run(server, u"model try --code sql Count"_s).json()["value"] == "SELECT 3");

        const CliResult failed = run(server, u"model try %1 Count"_s.arg(schemaOption()));
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(textAt(failed.json()["error"], "last_output"), says({{"item", 1}}).text);
        QCOMPARE(failed.json()["error"]["validation_errors"].size(), 2U);
    }

    void investigates()
    {
        reviewByRules();
        const CliResult alone = run(u"investigate 7"_s);
        QVERIFY(alone.exitCode == 1 && alone.errors.contains("needs a model"_L1));

        const ScriptedModel server([](const Heard &heard) {
            return roleIn(heard) == "vendor"_L1 ? Move{u"Hm."_s} : goodTeam(heard);
        });
        const CliResult done = run(server, u"investigate 7"_s);
        QCOMPARE(done.exitCode, 0);
        const Json report = teamReport();
        for (const auto &[key, value] : report.items())
            QVERIFY2(done.json()[key] == value, key.c_str());
        QCOMPARE(toBytes(done.json()["cited_payments"]), "[3]");
        QVERIFY(done.json()["members"][1].contains("failure") &&
                done.errors.contains("Vendor analyst failed"_L1));
        QVERIFY(run(u"investigations 7"_s).json()["investigations"][0]["report"] == report);
        const CliResult prose = Cli(m_folder->filePath(u"ledger"_s)).run({u"investigations"_s, u"7"_s});
        QVERIFY(prose.output.contains("Recommendation: Ask the buyer") && prose.output.contains("Globex"));
        QCOMPARE(run(u"pending"_s).json()["payments"].size(), 1U);
        QCOMPARE(run(u"verify"_s).exitCode, 0);
    }

    void takesTheUsersSchema()
    {
        reviewByRules();
        const Json own{{"vendor", "Initech"}, {"risk", "high"}};
        const ScriptedModel server([&](const Heard &heard) {
            if (inputOf(heard).contains("batch"))
                return says(riskRecord(heard));
            return roleIn(heard) == "report"_L1 ? says(own) : goodTeam(heard);
        });
        for (const QString &command : {u"investigate 7 "_s, u"export 1 "_s}) {
            for (const char *unusable : {"{", R"({"type": 7})", R"({"patternProperties": {}})"}) {
                const CliResult refused = run(server, command + schemaOption(unusable));
                QVERIFY2(refused.exitCode == 1 && refused.errors.contains("cannot be used"_L1), unusable);
            }
        }
        QCOMPARE(run(server, "export 1 --format full "_L1 + schemaOption()).exitCode, 2);
        QVERIFY(run("export 1 "_L1 + schemaOption()).errors.contains("needs a model"_L1));
        QCOMPARE(server.http().calls().size(), 0);

        const CliResult report = run(server, "investigate 7 "_L1 + schemaOption(R"({"type": "object"})"));
        QVERIFY(report.json() == own && report.errors.contains("Checked against the ledger: vendor."_L1));
        const CliResult exported = run(server, "export 1 "_L1 + schemaOption(riskSchema()));
        QCOMPARE(exported.json()["lines"].size(), 4U);
        QVERIFY(exported.errors.contains("word alone: headline."_L1));
    }

    void wrongUsageStoresAndSendsNothing()
    {
        const ScriptedModel server(goodModel);
        for (const QString &option :
             {u"--provider nobody"_s, u"--timeout soon"_s, u"--timeout 0"_s, u"--timeout nan"_s,
              u"--temperature 9"_s, u"--parallel 99"_s, u"--base-url nowhere"_s, u"--base-url="_s})
            QVERIFY2(run(server, "review - "_L1 + option, cleanPayments(1)).exitCode == 2,
                     qPrintable(option));
        QCOMPARE(run(u"review - --model small"_s, cleanPayments(1)).exitCode, 2);
        QCOMPARE(run(u"model test"_s).exitCode, 2);
        QCOMPARE(run(server, u"model try Count"_s).exitCode, 2);
        QVERIFY(!QFileInfo::exists(m_folder->filePath(u"ledger"_s)));
        QCOMPARE(server.http().calls().size(), 0);
    }
};

QTEST_GUILESS_MAIN(TestModelCommands)
#include "TestModelCommands.moc"
