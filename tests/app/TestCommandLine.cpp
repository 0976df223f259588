#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QTemporaryDir>

using namespace countersign;
using namespace countersign::test;

namespace {

/// The command line in a folder of its own. "@name" in a command stands for a file there.
class Terminal
{
public:
    CliResult operator()(const char *command, const QByteArray &input = {}) const
    {
        QStringList arguments = QProcess::splitCommand(QString::fromUtf8(command));
        arguments.replaceInStrings(u"@"_s, m_folder.path() + u'/')
            .replaceInStrings(u"sample/"_s, projectPath(u"resources/sample"_s) + u'/');
        return Cli(path("workspace")).run(arguments, input);
    }

    QString path(const char *name) const { return m_folder.filePath(QString::fromUtf8(name)); }

private:
    QTemporaryDir m_folder;
};

} // namespace

class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        const Terminal run;
        QCOMPARE(toBytes(run("history import sample/history.csv --json").json()["added"]), toBytes(3));
        Json batch = run("--json review --date 2025-04-18 sample/payments.txt").json();
        QCOMPARE(toBytes(batch["counts"]), R"({"read":4,"approved":1,"rejected":2,"held":1,"unreadable":0})");
        QCOMPARE(toBytes(batch["totals"]), R"({"USD":"26499.00"})");
        const Json expected = Json::parse(
            R"({"id":4,"line":1,"date":"2025-04-18","vendor":"Staples","amount":"500.00","currency":"USD",
        "reference":"","invoice_date":null,"memo":"Quarterly supplies","account":"","status":"rejected","decided_by":"policy"})");
        for (const auto &[key, value] : expected.items())
            QCOMPARE(toBytes(batch["payments"][0].at(key)), toBytes(value));
        QCOMPARE(toBytes(batch["payments"][0]["findings"][0]["related"]), "[1]");
        QCOMPARE(toBytes(run("pending --json").json()["payments"][0]["id"]), toBytes(7));
        QCOMPARE(run("export 1 --format summary").exitCode, 1);

        QCOMPARE(toBytes(run("decide 7 approve --reason \"Known to us\" --json").json()["status"]),
                 toBytes("approved"));
        QCOMPARE(toBytes(run("export 1 --format summary").json()["approved_count"]), toBytes(2));
        QCOMPARE(toBytes(run("release 1 -o @bank.txt --json").json()["totals"]["USD"]), toBytes("13999.00"));
        QCOMPARE(run("export 1 --format full -o @full.json").exitCode, 0);
        QCOMPARE(run("verify @full.json --json").output, run("verify --against @full.json --json").output);
        QCOMPARE(toBytes(run("verify --json").json()["ok"]), toBytes(true));
        QVERIFY(run("show 1").output.contains("approved, released  Known to us"));
    }

    void failures_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *command, int exitCode, const char *cause) {
            QTest::newRow(command) << QByteArray(command) << exitCode << cause;
        };
        row("approve", 2, "no command");
        row("history", 2, "history import");
        row("show", 2, "show BATCH");
        row("show one", 2, "not a number");
        row("show 1 --reason x", 2, "--reason");
        row("pending --colour", 2, "colour");
        row("decide 1 approve", 2, "--reason");
        row("decide 1 maybe --reason x", 2, "maybe");
        row("review - --date 1/2/2026", 2, "YYYY-MM-DD");
        row("review - --column payee=2", 2, "payee=2");
        row("export 1 --format docx", 2, "docx");
        row("policy set amount_limit=lots", 2, "lots");
        row("review @missing.csv", 1, "does not exist");
        row("show 1", 1, "no batch 1");
        row("release 1", 2, "--output");
        row("verify sample/history.csv", 1, "not a whole export");
        row("review -", 3, "--date-order");
    }

    void failures()
    {
        QFETCH(QByteArray, command);
        QFETCH(QString, cause);
        const Terminal run;
        const CliResult result =
            run((command + " --json").constData(), "date,vendor,amount\n04/03/2026,Fen,5\n");
        QTEST(result.exitCode, "exitCode");
        QVERIFY2(textAt(result.json()["error"], "message").contains(cause), result.output.constData());
        QVERIFY(result.errors.contains(cause));
        QVERIFY(run("batches --json").json()["batches"].empty());
    }

    void readingCreatesNoWorkspace()
    {
        const Terminal run;
        QCOMPARE(toBytes(run("read - --json --currency gbp --date-order dmy",
                             "date;vendor;amount\n04/03/2026;Fen;5,25\n")
                             .json()["totals"]["GBP"]),
                 toBytes("5.25"));
        QVERIFY(run("--help").output.contains("history import FILE"));
        QVERIFY(run("--version").output.startsWith("countersign-cli 0."));
        QVERIFY(!QFileInfo::exists(run.path("workspace")));
    }

    void theActorIsTheAccountWhateverTheEnvironmentSays()
    {
        const Terminal run;
        QVERIFY(run("policy set four_eyes_above=50").errors.contains(u"second person"));
        QCOMPARE(run("review -", "pay Fen $70 for nails\npay Oak $80 for glue").exitCode, 0);
        qputenv("USER", "someone-else");
        qputenv("LOGNAME", "someone-else");
        QCOMPARE(run("decide 1 approve --reason x").exitCode, 1);
        QCOMPARE(textAt(run("decide 2 reject --reason x --json").json(), "decided_by"),
                 system::accountName());
    }

    void aBatchKeepsItsFieldsBesideAProposal()
    {
        Company company;
        company.seat(u"ana"_s);
        company.setPolicy({u"four_eyes_above=50"_s});
        company.review({u"2026-06-01,Fen,70,F-1,,Nails"_s});
        const Cli cli(company.location());

        Json answer = cli.run({u"withdraw"_s, u"1"_s, u"--reason=Sent twice"_s, u"--json"_s}).json();
        Json shown = cli.run({u"show"_s, u"1"_s, u"--json"_s}).json();
        QVERIFY(answer.contains("proposed"));
        QCOMPARE(toBytes(answer["payments"]), toBytes(shown["payments"]));
    }

    void aBackupIsAWorkspace()
    {
        const Terminal run;
        run("review -", "pay Fen $70 for nails");
        QCOMPARE(run("backup @copy").exitCode, 0);
        QCOMPARE(Cli(run.path("copy")).run({u"verify"_s}).output, run("verify").output);
    }

    void aFilesTextCannotDriveTheTerminal()
    {
        const CliResult result =
            Terminal()("review -", "date,vendor,amount\n2026-06-01,Fen \x1b[2J Tools,5\n");
        QVERIFY(result.output.contains("Fen") && !result.output.contains('\x1b'));
    }

    void aWorkspaceOfTheReleasedFormatOpensWhole()
    {
        const Terminal run;
        QVERIFY(QFile::copy(projectPath(u"tests/fixtures/format-3.countersign"_s), run.path("workspace")));
        QVERIFY(QFile::copy(projectPath(u"tests/fixtures/format-1-export.json"_s), run.path("export.json")));
        QCOMPARE(toBytes(run("verify --against @export.json --json").json()["ok"]), toBytes(true));
        const Json then = Json::parse(readFile(run.path("export.json"), 1 << 20)->toStdString());
        const Json now = run("show 1 --json").json();
        QCOMPARE(toBytes(now["counts"]), toBytes(then["counts"]));
        for (size_t i = 0; i < then["payments"].size(); ++i) {
            for (const char *field : {"id", "vendor", "amount", "status", "reason", "findings", "released"})
                QCOMPARE(toBytes(now["payments"][i][field]), toBytes(then["payments"][i][field]));
        }
        QCOMPARE(toBytes(run("policy show --json").json()["amount_limit.EUR"]), toBytes("9000.00"));
        // Its index and its sanctions list still find what they did.
        Json later = run("review - --json --date 2025-04-19",
                         "pay Staples $500 for quarterly supplies\npay Zorvath Maritime $5 for rope")
                         .json();
        QCOMPARE(toBytes(later["payments"][0]["findings"][0]["kind"]), toBytes("duplicate"));
        QCOMPARE(toBytes(later["payments"][1]["findings"][0]["kind"]), toBytes("sanctions"));
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "TestCommandLine.moc"
