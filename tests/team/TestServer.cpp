#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/ledger/sql/Database.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/record/Integrity.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/PostgresServer.h"
#include "tests/support/company/Relay.h"

#include <future>

using namespace countersign;
using namespace countersign::test;

namespace {

QStringList largePayments(int count, int first = 0)
{
    QStringList rows;
    for (int i = first; i < first + count; ++i)
        rows << u"2026-06-01,Vendor %1,%2,V%1"_s.arg(i).arg(20'000 + 137 * i);
    return rows;
}

qint64 numberOf(const QString &url, const QString &sql)
{
    ledger::Database database(url);
    must(database.open());
    return must(database.number(sql));
}

/// Runs a command until the server lets it start. Once connected, it has to see its work through.
CliResult persevere(const Cli &cli, const QStringList &arguments)
{
    while (true) {
        CliResult result = cli.run(arguments + QStringList{u"--json"_s});
        if (!result.errors.contains(u"Cannot connect"))
            return result;
    }
}

struct Shift {
    int decided = 0;
    int approvedInvoices = 0;
    QStringList faults;
};

/// Tries to decide each of the shared payments, and in between reviews files with invoices that all have.
Shift work(const Cli &cli, const QTemporaryDir &folder, int officer, int payments, std::atomic_int &steps)
{
    Shift shift;
    for (int step = 0; step < payments; ++step, ++steps) {
        const QString id = QString::number(1 + (step + officer / 2 * 3) % payments);
        const CliResult decided = persevere(
            cli, {u"decide"_s, id, officer % 2 == 0 ? u"approve"_s : u"reject"_s, u"--reason=Checked"_s});
        shift.decided += decided.exitCode == 0 ? 1 : 0;
        if (decided.exitCode != 0 && textAt(decided.json()["error"], "code") != "already_decided"_L1)
            shift.faults << decided.errors;
        if (step % 4 != 0)
            continue;
        const QString path = folder.filePath(u"%1.csv"_s.arg(officer));
        const QString text =
            u"date,vendor,amount,reference\n2026-06-01,Oak,%1,K-%2\n2026-06-01,Own %3,5,\n"_s;
        must(writeFile(path, text.arg(90 + step * 53).arg(20511 + step * 977).arg(officer).toUtf8()));
        const CliResult reviewed = persevere(cli, {u"review"_s, path});
        if (reviewed.exitCode != 0 || reviewed.errors.contains(u"reviewed before"))
            shift.faults << reviewed.errors;
        else if (reviewed.json()["payments"][0]["status"] == "approved")
            ++shift.approvedInvoices;
    }
    return shift;
}

} // namespace

/// A connection that is slow, wrong or lost.
class TestServer : public QObject
{
    Q_OBJECT

private slots:
    void eightOfficersThroughTwoRestarts()
    {
        constexpr int officers = 8;
        constexpr int payments = 12;
        PostgresServer server({});
        const QString database = server.newDatabase();
        const QString auditor = server.admit(u"auditor"_s, database, u"auditor"_s);
        review::Workspace workspace({server.admit(u"clerk"_s, database)});
        must(review::reviewBatch(workspace, {csv(largePayments(payments))}));

        const QTemporaryDir folder;
        std::atomic_int steps = 0;
        QList<Cli> terminals;
        for (int i = 0; i < officers; ++i)
            terminals << Cli(server.admit(u"officer%1"_s.arg(i), database));
        std::vector<std::future<Shift>> shifts(officers);
        for (int i = 0; i < officers; ++i)
            shifts[i] = std::async(std::launch::async,
                                   [&, i] { return work(terminals.at(i), folder, i, payments, steps); });
        for (const bool abruptly : {true, false}) {
            while (steps < (abruptly ? 3 : 2 * officers))
                QThread::msleep(1);
            server.stop(abruptly);
            server.start();
        }
        QCOMPARE_LT(steps.load(), officers * payments);

        Shift all;
        for (std::future<Shift> &shift : shifts) {
            const Shift one = shift.get();
            all = {all.decided + one.decided, all.approvedInvoices + one.approvedInvoices,
                   all.faults + one.faults};
        }
        QCOMPARE(all.faults.join(u'\n'), QString());
        QCOMPARE(all.decided, payments);
        QCOMPARE(all.approvedInvoices, payments / 4);
        QCOMPARE(numberOf(auditor, u"SELECT count(*) FROM decisions"_s), payments);
        QCOMPARE(numberOf(auditor, u"SELECT count(DISTINCT payment_id) FROM decisions"_s), payments);
        QCOMPARE(numberOf(auditor, u"SELECT count(*) FROM batches"_s), 1 + officers * payments / 4);
        VERIFY_OK(review::verifyWorkspace(workspace).result());
    }

    void aLineCutAtTheCommitNeitherLosesNorDoubles()
    {
        PostgresServer &server = PostgresServer::shared();
        for (const Relay::Cut moment : {Relay::Cut::BeforeCommit, Relay::Cut::AfterCommit}) {
            const QString database = server.newDatabase();
            const QString direct = server.admit(u"anna"_s, database);
            Relay relay(server.port());
            review::Workspace workspace({server.url(u"anna"_s, database, relay.port())});
            const auto cutDuring = [&](const auto &step) {
                relay.cut(moment);
                const auto result = must(step());
                return relay.hasCut() ? result : throw std::logic_error("The line was not cut.");
            };
            QCOMPARE(
                cutDuring([&] { return review::reviewBatch(workspace, {csv(largePayments(1))}); }).warnings,
                QStringList());
            cutDuring([&] { return review::decide(workspace, {{1}, Status::Approved, u"Checked"_s}); });
            const QTemporaryDir folder;
            const QString path = folder.filePath(u"bank.csv"_s);
            QCOMPARE(cutDuring([&] { return review::releaseBatch(workspace, {1, path}); }).released.count, 1);

            QVERIFY(must(readFile(path, 1000)).contains("Vendor 0"));
            QCOMPARE(numberOf(direct, u"SELECT count(*) FROM decisions"_s), 1);
            QCOMPARE(numberOf(direct, u"SELECT count(*) FROM events WHERE kind = 'released'"_s), 1);
            VERIFY_OK(review::verifyWorkspace(workspace).result());
        }
    }

    void roundTripsDoNotGrowWithTheLines()
    {
        PostgresServer &server = PostgresServer::shared();
        const auto roundTripsFor = [&](int lines) {
            const QString database = server.newDatabase();
            server.admit(u"anna"_s, database);
            const Relay relay(server.port());
            review::Workspace workspace({server.url(u"anna"_s, database, relay.port())});
            must(review::importHistory(workspace, {csv(largePayments(lines, lines))}));
            review::Decision decision{{}, Status::Approved, u"Checked"_s};
            for (const PaymentRecord &record :
                 must(review::reviewBatch(workspace, {csv(largePayments(lines))})).payments) {
                if (record.status == Status::Held)
                    decision.payments << record.id;
            }
            must(review::decide(workspace, decision));
            const QTemporaryDir folder;
            must(review::releaseBatch(workspace, {1, folder.filePath(u"bank.csv"_s)}));
            return relay.roundTrips();
        };
        const int few = roundTripsFor(5);
        QCOMPARE_GT(few, 10);
        QCOMPARE_LE(roundTripsFor(600), few + 10);
    }

    void aWrongConnectionNamesItsCauseAndNoPassword()
    {
        PostgresServer server({.tls = true});
        const QString database = server.newDatabase();
        const QString good = server.admit(u"anna"_s, database);
        const auto changed = [&](const QString &from, const QString &to) {
            return QString(good).replace(from, to);
        };
        const QString checked = "?sslmode=verify-full&sslrootcert="_L1 + server.certificate(u"server"_s);
        const QString byName = changed(u"127.0.0.1"_s, u"localhost"_s);
        const QString bare =
            u"postgresql://anna%1@127.0.0.1:%2/%3"_s.arg(u"%1"_s, QString::number(server.port()), database);
        QCOMPARE(Cli(byName + checked + "&hostaddr=127.0.0.1"_L1).run({u"pending"_s}).errors, QString());

        const QList<std::pair<QString, QString>> wrongs{
            {bare.arg(u":wrong-secret"_s), u"password is wrong"_s},
            {bare.arg(QString()), u"wants a password"_s},
            {changed(database, u"elsewhere"_s), u"no database of that name"_s},
            {good + checked, u"for another host name"_s},
            {good + "?sslmode=verify-ca&sslrootcert="_L1 + server.certificate(u"other"_s),
             u"not signed by the authority"_s},
            {good + "?sslmode=verify-ca&sslrootcert=absent.crt"_L1, u"authority's file"_s},
            {PostgresServer::shared().url(u"admin"_s, u"postgres"_s) + "?sslmode=require"_L1,
             u"does not offer TLS"_s},
            {bare.arg(u":a@secret"_s), u"percent-encoded"_s},
            {bare.arg(u":secret/a"_s), u"percent-encoded"_s},
            {bare.arg(u":secret%zz"_s), u"percent-encoded"_s},
            {changed(u"postgresql://"_s, u"postgresql:/"_s), u"cannot be read"_s},
            {changed(u"postgresql"_s, u"mysql"_s), u"cannot be read"_s},
        };
        const auto expect = [](const CliResult &result, int exitCode, const QString &cause) {
            QCOMPARE(result.exitCode, exitCode);
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
            QVERIFY2(!result.errors.contains(u"secret") && !result.output.contains("secret"),
                     qPrintable(result.errors));
        };
        for (const auto &[url, cause] : wrongs)
            expect(Cli(url).run({u"verify"_s, u"--json"_s}), 1, cause);
        expect(Cli(good).run({good, u"--json"_s}), 2, u"postgresql://"_s);
        server.stop();
        expect(Cli(good).run({u"verify"_s, u"--json"_s}), 1, u"Nothing listens"_s);
    }

    void anotherMachineMustProveItself()
    {
        // The name is another machine's, and the address keeps the test on this one.
        PostgresServer server({.tls = true});
        const QString named =
            server.admit(u"anna"_s, server.newDatabase()).replace(u"127.0.0.1"_s, u"db.invalid"_s) +
            "?hostaddr=127.0.0.1"_L1;
        QVERIFY(Cli(named).run({u"pending"_s}).errors.contains(u"must prove itself"));
        QVERIFY(Cli(named + "&sslrootcert="_L1 + server.certificate(u"server"_s))
                    .run({u"pending"_s})
                    .errors.contains(u"another host name"));
        QCOMPARE(Cli(named + "&sslmode=require"_L1).run({u"pending"_s}).exitCode, 0);
    }

    void aRefusedPasswordIsNotTriedAgain()
    {
        PostgresServer server({});
        const QString database = server.newDatabase();
        review::Workspace workspace({server.admit(u"anna"_s, database)});
        must(review::listBatches(workspace));
        VERIFY_OK(runSql(server.url(u"admin"_s, database), u"ALTER ROLE anna PASSWORD 'changed'"_s));
        server.stop();
        server.start();
        for (int round = 0; round < 3; ++round) {
            QVERIFY(review::listBatches(workspace).result().error().message.contains(u"password is wrong"));
            QCOMPARE(errorOf(review::reviewBatch(workspace, {csv(largePayments(1))}).result()),
                     ErrorCode::Refused);
            QCOMPARE(errorOf(review::verifyWorkspace(workspace).result()), ErrorCode::Refused);
        }
        QCOMPARE(server.log().count("password authentication failed"), 1);
    }

    void oneCommandMovesTheReleasedFormat()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"workspace"_s);
        must(writeFile(file, must(readFile(projectPath(u"tests/fixtures/format-3.countersign"_s), 1 << 24))));
        PostgresServer &server = PostgresServer::shared();
        const QString owner = server.url(u"owner"_s, server.newDatabase());
        QCOMPARE(Cli(folder.filePath(u"mistyped"_s)).run({u"move"_s, owner}).exitCode, 1);
        const CliResult moved = Cli(file).run({u"move"_s, owner, u"--json"_s});
        QVERIFY2(moved.exitCode == 0 && !moved.output.contains("secret"), qPrintable(moved.errors));

        const QStringList verify{u"verify"_s, u"--against"_s,
                                 projectPath(u"tests/fixtures/format-1-export.json"_s)};
        const CliResult there = Cli(owner).run(verify);
        QCOMPARE(there.errors, QString());
        QCOMPARE(there.output, Cli(file).run(verify).output);
        QCOMPARE(Cli(owner).run({u"show"_s, u"1"_s, u"--json"_s}).output,
                 Cli(file).run({u"show"_s, u"1"_s, u"--json"_s}).output);
    }
};

QTEST_GUILESS_MAIN(TestServer)
#include "TestServer.moc"
