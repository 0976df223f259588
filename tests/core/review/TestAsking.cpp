#include "core/agents/MoneyColumns.h"
#include "core/base/Files.h"
#include "core/ledger/questions/ConfinedQuery.h"
#include "core/llm/Prompt.h"
#include "core/reports/AnswerFormats.h"
#include "core/review/advice/Asking.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"
#include "tests/support/llm/Await.h"
#include "tests/support/llm/ScriptedModel.h"

#include <QRegularExpression>

#include <thread>

using namespace countersign;
using namespace countersign::test;
using namespace std::chrono_literals;

namespace {

const QString iban = u"GB82WEST12345698765432"_s;
const QString counting = u"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "_s;
const QString byVendor = u"SELECT vendor, sum(amount_minor) AS total_minor, currency FROM ledger_payments "
                         "WHERE status = 'approved' GROUP BY vendor, currency ORDER BY vendor, currency"_s;

Move writes(const QString &sql)
{
    return {.text = u"Here it is:\n```sql\n%1\n```"_s.arg(sql)};
}

/// "a,b|1,2|3,4": the columns, and then each row.
QString flat(const AnswerTable &table)
{
    QStringList lines{table.columns.join(u',')};
    for (const AnswerRow &row : table.rows) {
        QStringList cells;
        for (const AnswerCell &cell : row) {
            const auto *money = std::get_if<Money>(&cell);
            cells << (money ? money->toDecimal() + money->currency.code() : textOf(cell, QLocale::c()));
        }
        lines << cells.join(u',');
    }
    return lines.join(u'|');
}

} // namespace

class TestAsking : public QObject
{
    Q_OBJECT

    Company m_company;

    Result<AnswerTable> query(const QString &sql, const ledger::QueryLimits &limits = {}) const
    {
        return ledger::confinedQuery(m_company.location(), sql, limits);
    }

    Result<LedgerAnswer> ask(const ScriptedModel &server, const QString &question = u"Who got what?"_s)
    {
        return await(review::askLedger(m_company.workspace(), server.settings(), question));
    }

    CliResult run(const ScriptedModel &server, const QStringList &arguments) const
    {
        const QString model = u"--provider openai-chat --model small --base-url %1"_s.arg(server.baseUrl());
        return Cli(m_company.location()).run(model.split(u' ') + arguments);
    }

private slots:
    void initTestCase()
    {
        qputenv("COUNTERSIGN_API_KEY", ScriptedModel::key.data());
        m_company.load({u"2026-03-31,Alder,0.10,A1,,Pay to %1,%1"_s.arg(iban), u"2026-04-01,Alder,0.20,B77"_s,
                        u"2026-04-02,Alder,700,C909,,,,JPY"_s});
        const Batch batch =
            m_company.review({u"2026-06-01,Fen,12000.01,F1,,Roof"_s, u"2026-06-01,=Gorse,1.005,,,,,KWD"_s});
        must(m_company.decide(batch.payments[0].id, Status::Rejected));
        must(m_company.decide(batch.payments[1].id, Status::Approved));
        const Batch mistake = m_company.review({u"2026-06-01,Withdrawn,15000"_s});
        must(m_company.decide(mistake.payments[0].id, Status::Rejected));
        must(review::withdrawBatch(m_company.workspace(), mistake.summary.id, u"Wrong file"_s));
    }

    void theViewsShowWhatStands()
    {
        QCOMPARE(
            flat(must(query(u"SELECT payment_id AS id, batch_id AS b, quarter, account_ending AS a, memo, "
                            "status, paid FROM ledger_payments ORDER BY 1"_s))),
            u"id,b,quarter,a,memo,status,paid|1,,2026-Q1,5432,Pay to ****,approved,1|"
            "2,,2026-Q2,,,approved,1|3,,2026-Q2,,,approved,1|4,1,2026-Q2,,Roof,rejected,0|"
            "5,1,2026-Q2,,,approved,0"_s);
        QCOMPARE(flat(must(query(u"SELECT payment_id, kind FROM ledger_findings ORDER BY kind"_s))),
                 u"payment_id,kind|5,doubtful_reading|4,over_limit|4,unusual_vendor"_s);
        QCOMPARE(
            flat(must(query(u"SELECT payment_id, status, overruled FROM ledger_decisions ORDER BY 1"_s))),
            u"payment_id,status,overruled|4,rejected,0|5,approved,0"_s);
        QCOMPARE(flat(must(query(u"SELECT batch_id FROM ledger_batches;"_s))), u"batch_id|1"_s);
        QCOMPARE(flat(must(
                     query(u"SELECT upper(substr(vendor, 1, 2)) || '.' AS v, round(avg(payment_id), 1) AS a, "
                           "rank() OVER (ORDER BY sum(abs(amount_minor))) AS r, count(*) > 1 AS many FROM "
                           "ledger_payments "
                           "WHERE lower(vendor) LIKE 'al%' AND currency = 'USD' GROUP BY vendor"_s))),
                 u"v,a,r,many|AL.,1.5,1,1"_s);
        QCOMPARE(flat(must(query(u"WITH v AS (SELECT DISTINCT vendor FROM LEDGER_PAYMENTS p) "
                                 "SELECT count(*) AS n FROM v -- all"_s))),
                 u"n|3"_s);
    }

    void thePromptAndTheManualDescribeTheRealViews()
    {
        const QString described = llm::Prompt(u"ask-views"_s)
                                      .text({{u"kinds"_s, u"the [kinds of finding](checks.md)"_s}})
                                      .trimmed();
        QVERIFY(
            QString::fromUtf8(must(readFile(projectPath(u"docs/ask.md"_s), 1 << 20))).contains(described));
        const QStringList views = described.split(u"### "_s, Qt::SkipEmptyParts);
        QCOMPARE(views.size(), (resource(u"migrations/003-baseline.sql"_s) +
                                resource(u"migrations/004-transfers.sqlite.sql"_s))
                                   .count("CREATE VIEW"));
        for (const QString &view : views) {
            QStringList columns;
            for (const auto &match : QRegularExpression(u"`(\\w+)`"_s).globalMatch(view))
                columns << match.captured(1);
            const AnswerTable all = must(query("SELECT * FROM "_L1 + view.section(u'\n', 0, 0)));
            QCOMPARE(columns, all.columns);
            QVERIFY(!flat(all).contains(iban));
        }
    }

    void onlyTheViewsCanBeRead_data()
    {
        QTest::addColumn<QString>("sql");
        const QString other = m_company.path(u"other"_s);
        for (const QString &sql : {
                 u"SELECT account FROM payments"_s,
                 u"SELECT count(*) FROM events"_s,
                 u"SELECT 1 FROM ledger_batches WHERE EXISTS (SELECT 1 FROM main.attachments)"_s,
                 u"WITH ledger_payments AS (SELECT account FROM payments) SELECT * FROM ledger_payments"_s,
                 u"WITH ledger_x AS (SELECT account FROM main.payments) SELECT * FROM ledger_x"_s,
                 u"WITH ledger_x AS (SELECT sql FROM sqlite_master) SELECT * FROM ledger_x"_s,
                 u"SELECT * FROM (SELECT account FROM payments) AS ledger_payments"_s,
                 u"SELECT count(*) FROM sqlite_schema"_s,
                 u"SELECT count(*) FROM dbstat"_s,
                 u"SELECT * FROM pragma_database_list"_s,
                 u"SELECT count(*) FROM pragma_table_info('payments')"_s,
                 u"SELECT load_extension('%1')"_s.arg(other),
                 u"SELECT zeroblob(10)"_s,
                 u"SELECT \"acount\" FROM ledger_payments"_s,
                 u"SELECT ?"_s,
                 u"PRAGMA user_version"_s,
                 u"ATTACH '%1' AS other"_s.arg(other),
                 u"VACUUM INTO '%1'"_s.arg(other),
                 u"UPDATE payments SET status = 'approved'"_s,
                 u"DELETE FROM ledger_payments RETURNING vendor"_s,
                 u"DROP VIEW ledger_payments"_s,
                 u"CREATE TEMP TABLE t AS SELECT 1"_s,
                 u"BEGIN IMMEDIATE"_s,
                 u"EXPLAIN SELECT * FROM ledger_payments"_s,
                 u"SELECT 1; SELECT 2"_s,
                 u"SELECT 1; DELETE FROM events"_s,
                 u"SELECT 1\0, 2"_s,
                 u"-- nothing"_s,
                 u"SELECT 1) AS a, (SELECT account FROM payments"_s,
                 u"SELECT rolname FROM pg_roles"_s,
                 u"SELECT relname FROM pg_class"_s,
                 u"SELECT 1 FROM ledger_batches ORDER BY (SELECT max(id) FROM countersign.events)"_s,
                 u"SELECT query_to_xml('SELECT account FROM payments', true, true, '')"_s,
                 u"SELECT table_to_xml('payments', true, true, '')"_s,
                 u"SELECT set_config('statement_timeout', '0', false)"_s,
                 u"SELECT * FROM pg_advisory_lock(1)"_s,
                 u"SELECT confine_question()"_s,
                 u"SELECT 1 AS one INTO TEMP t"_s,
                 u"WITH gone AS (DELETE FROM tallies RETURNING 1) SELECT * FROM gone"_s,
             })
            QTest::newRow(qPrintable(QString(sql).replace(other, u"other"_s))) << sql;
    }

    void onlyTheViewsCanBeRead()
    {
        QFETCH(QString, sql);
        QCOMPARE(errorOf(query(sql)), ErrorCode::Refused);
        QVERIFY(!QFileInfo::exists(m_company.path(u"other"_s)));
        QCOMPARE(m_company.fault(), QString());
    }

    void limitsHold()
    {
        const AnswerTable endless = must(query(counting + "SELECT i FROM n"_L1));
        QCOMPARE(endless.rows.size(), 10'000);
        QVERIFY(endless.truncated);
        QVERIFY(!must(query(u"SELECT 1 FROM ledger_payments"_s, {.rows = 5})).truncated);
        QVERIFY(must(query(u"SELECT 1 FROM ledger_payments"_s, {.rows = 4})).truncated);

        const QString slow = counting + "SELECT count(*) FROM n"_L1;
        QCOMPARE(query(slow, {.time = 250ms}).error().message, u"The query was stopped after 0.25 s."_s);
        const QString doubling = u"WITH RECURSIVE s(t) AS (SELECT 'x' UNION ALL SELECT t || t FROM s) "_s;
        QCOMPARE(errorOf(query(doubling +
                               (testsOnServer() ? "SELECT t FROM s"_L1 : "SELECT max(length(t)) FROM s"_L1))),
                 ErrorCode::LimitExceeded);
        QVERIFY(query(counting + "SELECT '%1' FROM n"_L1.arg(QString(9000, u'x')))
                    .error()
                    .message.startsWith("The result is larger"_L1));
        QCOMPARE(errorOf(query("SELECT 1"_L1 + QString(20'000, u' '))), ErrorCode::LimitExceeded);

        std::stop_source stop;
        const std::jthread officer([&] { stop.request_stop(); });
        QCOMPARE(errorOf(ledger::confinedQuery(m_company.location(), slow, {.time = 1h}, stop.get_token())),
                 ErrorCode::Cancelled);
    }

    void aQueryIsBoundedWhileItIsCompiled()
    {
        QString chained = u"WITH l0 AS (SELECT amount_minor a FROM ledger_payments)"_s;
        QString nested = u"SELECT amount_minor a FROM ledger_payments"_s;
        for (int level = 1; level <= 30; ++level)
            chained += u", l%1 AS (SELECT a+a a FROM l%2)"_s.arg(level).arg(level - 1);
        for (int level = 1; level <= 6; ++level)
            nested = u"SELECT %1a a FROM (%2) q"_s.arg(u"a+"_s.repeated(40), nested);
        for (const QString &sql : {chained + " SELECT a FROM l30"_L1, nested})
            QVERIFY(query(sql, {.time = 1h}).error().message.contains(u"too large"));
        VERIFY_OK(query(chained.section(u", l4"_s, 0, 0) + " SELECT a FROM l3"_L1));
    }

    void moneyStaysExact_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, QStringView sql, QStringView expected) {
            QTest::newRow(name) << sql.toString().replace(u"@"_s, u"FROM ledger_payments"_s)
                                << expected.toString();
        };
        row("by currency", byVendor,
            u"vendor,total,currency|=Gorse,1.005KWD,KWD|Alder,700JPY,JPY|Alder,0.30USD,USD");
        row("a quoted alias", u"SELECT SUM(p.amount_minor) \"All of it_minor\" @ p WHERE currency = 'USD'",
            u"All of it,currency|12000.31USD,USD");
        row("through a WITH",
            u"WITH t AS (SELECT currency, max(amount_minor) top_minor @ GROUP BY 1, currency) "
            "SELECT top_minor AS most_minor, currency FROM t WHERE top_minor < 1000",
            u"most,currency|700JPY,JPY");
        row("by position",
            u"SELECT currency, min(amount_minor) AS least_minor @ GROUP BY 1 ORDER BY 1 LIMIT 1",
            u"currency,least|JPY,700JPY");
        row("an average is rounded", u"SELECT avg(amount_minor) AS mean_minor @ WHERE currency = 'USD'",
            u"mean,currency|4000.10USD,USD");
        row("a count is no money",
            u"SELECT count(amount_minor) AS n, "
            "sum(CASE WHEN amount_minor > 800 THEN 1 ELSE 0 END) AS big @",
            u"n,big|5,2");
        row("nor is a ratio",
            u"SELECT max(amount_minor) / min(amount_minor) AS times @ WHERE currency = 'USD'",
            u"times|120000");
        row("nor is a word in quotes", u"SELECT 'sum(amount_minor)' AS t -- , amount_minor AS t",
            u"t|sum(amount_minor)");
        row("mixed", u"SELECT sum(amount_minor) AS total_minor @", u"different currencies");
        row("mixed under one name",
            u"SELECT vendor, currency, sum(amount_minor) AS t_minor @ GROUP BY vendor ORDER BY currency",
            u"different currencies");
        row("mixed in the order", u"SELECT vendor @ GROUP BY vendor ORDER BY sum(amount_minor)",
            u"different currencies");
        row("mixed in a second step",
            u"SELECT sum(t_minor) AS total_minor, currency FROM "
            "(SELECT currency, sum(amount_minor) AS t_minor @ GROUP BY currency) x",
            u"different currencies");
        row("another name", u"SELECT sum(amount_minor) AS total, currency @ GROUP BY currency",
            u"End the name");
        row("no name", u"SELECT sum(amount_minor), currency @ GROUP BY currency", u"End the name");
        row("another name within", u"SELECT a, currency FROM (SELECT amount_minor a, currency @) x",
            u"End the name");
        row("a subquery needs none",
            u"SELECT vendor, currency @ WHERE amount_minor = (SELECT max(amount_minor) @ WHERE currency = "
            u"'JPY')",
            u"vendor,currency|Alder,JPY");
        row("no currency", u"SELECT amount_minor @", u"Select the column currency");
        row("a float", u"SELECT amount_minor / 100.0 AS amount, currency @", u"undivided");
    }

    void moneyStaysExact()
    {
        QFETCH(QString, sql);
        QFETCH(QString, expected);
        if (testsOnServer() && QByteArrayView(QTest::currentDataTag()).startsWith("mixed"))
            QSKIP("PostgreSQL refuses most of these by itself.");
        const QList currencies{*Currency::fromCode(u"JPY"), *Currency::fromCode(u"KWD"), Currency()};
        const Result<AnswerTable> table = agents::withMoney(must(query(sql)), sql, currencies);
        if (expected.contains(u'|'))
            QCOMPARE(flat(must(table)), expected);
        else
            QVERIFY(!table && table.error().message.contains(expected));
    }

    void errorsGoBackAndRowsNever()
    {
        const ScriptedModel server(
            inTurn({{.text = u"I would rather chat."_s},
                    writes(u"SELECT * FROM payments"_s),
                    writes(u"SELECT sum(amount_minor) AS total_minor FROM ledger_payments"_s),
                    writes(byVendor)}));
        const LedgerAnswer answer = must(ask(server, "What went to "_L1 + iban));
        QCOMPARE(answer.sql, byVendor);
        QCOMPARE(answer.attempts, 3);
        QCOMPARE(answer.table.rows.size(), 3);

        const Heard last = server.heard().last();
        for (const KindOfFinding &kind : kindsOfFinding)
            QVERIFY(last.instructions.contains(kind.name));
        for (const auto *told : {testsOnServer() ? u"PostgreSQL" : u"SQLite", u"Today is 2026-06-01",
                                 u"'2026-Q2'", u"1 KWD is 1000", u"ledger_findings"})
            QVERIFY(last.instructions.contains(QStringView(told)));
        for (const auto *told :
             {u"What went to ****5432", testsOnServer() ? u"not payments" : u"no such table: payments",
              u"Add currency to GROUP BY"})
            QVERIFY(last.said.join(u' ').contains(QStringView(told)));
        for (const HttpCall &call : server.http().calls())
            QVERIFY(!call.body.contains("Alder") && !call.body.contains("WEST"));
    }

    void aQuestionCanBeCancelledOrRefused()
    {
        const ScriptedModel server(inTurn({writes(counting + "SELECT count(*) FROM n"_L1)}));
        QCOMPARE(errorOf(ask(server, u" "_s)), ErrorCode::Usage);
        QCOMPARE(errorOf(ask(server, QString(501, u'x'))), ErrorCode::LimitExceeded);
        QVERIFY(server.heard().isEmpty());

        std::stop_source stop;
        const auto answer =
            review::askLedger(m_company.workspace(), server.settings(), u"Count"_s, stop.get_token());
        QTRY_COMPARE(server.heard().size(), 1);
        stop.request_stop();
        QCOMPARE(errorOf(await(answer)), ErrorCode::Cancelled);
    }

    void theCommandAnswersAndExports()
    {
        const ScriptedModel server(inTurn({writes(byVendor)}));
        const QString file = m_company.path(u"rows.csv"_s);
        const CliResult result = run(server, {u"ask"_s, u"Who got what?"_s, u"--json"_s, u"-o"_s, file});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.json()["sql"].get<QString>(), byVendor);
        QCOMPARE(toBytes(result.json()["columns"]), R"(["vendor","total","currency"])");
        QCOMPARE(toBytes(result.json()["rows"]),
                 R"([["=Gorse","1.005","KWD"],["Alder","700","JPY"],["Alder","0.30","USD"]])");
        QVERIFY(must(readFile(file, 1000)).replace('"', "").contains("\r\n'=Gorse,1.005,KWD\r\n"));

        const QString workbook = m_company.path(u"rows.xlsx"_s);
        QVERIFY(run(server, {u"ask"_s, u"Who?"_s, u"-o"_s, workbook}).output.contains("Alder    0.30  USD"));
        const CliResult read = Cli(m_company.location()).run({u"read"_s, workbook, u"--json"_s});
        QCOMPARE(toBytes(read.json()["totals"]), R"({"JPY":"700","KWD":"1.005","USD":"0.30"})");
        QCOMPARE(run(server, {u"ask"_s, u"Who?"_s, u"-o"_s, m_company.location()}).exitCode, 2);
    }

    void theCommandSaysWhyItHasNoAnswer()
    {
        const ScriptedModel server(inTurn({writes(u"DELETE FROM events"_s)}));
        const CliResult failed = run(server, {u"ask"_s, u"Tidy up"_s, u"--json"_s});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(failed.json()["error"]["last_output"].get<QString>(), u"DELETE FROM events"_s);
        QCOMPARE(failed.json()["error"]["validation_errors"].size(), 3);

        const CliResult alone = Cli(m_company.location()).run({u"ask"_s, u"Who?"_s, u"--rules-only"_s});
        QCOMPARE(alone.exitCode, 1);
        QVERIFY(alone.errors.contains("needs a model"_L1));
    }
};

QTEST_GUILESS_MAIN(TestAsking)
#include "TestAsking.moc"
