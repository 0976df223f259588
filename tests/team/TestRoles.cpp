#include "core/base/Json.h"
#include "core/ledger/sql/Migrations.h"
#include "core/review/people/SigningKeys.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Integrity.h"
#include "core/review/workspace/Guards.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/PostgresServer.h"

using namespace countersign;
using namespace countersign::test;

namespace {

/// Anna brought two held payments, and Ben approved the first.
struct Team {
    Team()
    {
        review::Workspace anna({url(u"anna"_s)});
        must(review::reviewBatch(anna, {csv({u"2026-06-01,Fen,12000"_s, u"2026-06-01,Oak,13000"_s})}));
        must(review::importHistory(anna, {csv({u"2026-05-01,Elm,5"_s})}));
        review::Workspace ben({url(u"ben"_s)});
        must(review::decide(ben, {{1}, Status::Approved, u"Checked"_s}));
    }

    QString url(const QString &role, const QString &as = u"officer"_s)
    {
        return server.admit(role, database, as);
    }

    PostgresServer &server = PostgresServer::shared();
    QString database = server.newDatabase();
};

QString refusalOf(const QString &url)
{
    const Result<void> opened = review::Workspace({url}).opened().result();
    return opened ? QString() : opened.error().message;
}

} // namespace

/// What the database itself lets each role do, whatever program it uses.
class TestRoles : public QObject
{
    Q_OBJECT

private slots:
    void theOwnerSetsUpAndAdmits()
    {
        PostgresServer &server = PostgresServer::shared();
        const QString database = server.newDatabase();
        server.addRole(u"anna"_s);
        const QString anna = server.url(u"anna"_s, database);
        QVERIFY(refusalOf(anna).contains(u"owner must connect to it first"));
        QCOMPARE(refusalOf(server.url(u"admin"_s, database)), QString());
        QVERIFY(refusalOf(anna).contains(u"neither an officer nor an auditor"));
        QCOMPARE(refusalOf(server.admit(u"anna"_s, database)), QString());

        QVERIFY(!runSql(anna, u"CALL countersign.add_officer('admin')"_s));
        review::Workspace connected({anna});
        must(review::listBatches(connected));
        VERIFY_OK(runSql(server.url(u"owner"_s, database), u"CALL countersign.remove_member('anna')"_s));
        QVERIFY(review::listBatches(connected).result().error().message.contains(u"neither an officer"));
        QVERIFY(refusalOf(anna).contains(u"neither an officer nor an auditor"));
    }

    void theGrantsFollowTheMembers()
    {
        Team team;
        const auto urlOf = [&](const QString &role) { return team.server.url(role, team.database); };
        const auto mayWrite = [&](const QString &role) {
            return runSql(urlOf(role), u"INSERT INTO countersign.attachments SELECT 'x', 'y' WHERE false"_s)
                .has_value();
        };
        review::Workspace anna({urlOf(u"anna"_s)});
        must(review::enrolKey(anna, SigningKey::generate()));
        QCOMPARE(errorOf(review::setMember(anna, {u"no role"_s, TeamRole::Approver}).result()),
                 ErrorCode::NotFound);
        team.server.addRole(u"cleo"_s);
        must(review::setMember(anna, {u"cleo"_s, TeamRole::Preparer}));
        QVERIFY(mayWrite(u"anna"_s) && mayWrite(u"cleo"_s) && !mayWrite(u"ben"_s));
        QCOMPARE(refusalOf(urlOf(u"ben"_s)), QString());

        review::Workspace cleo({urlOf(u"cleo"_s)});
        for (const char *asker : {"cleo", "anna"}) {
            const auto promoteSelf = [asker](review::Session &session) -> Result<void> {
                CS_TRY(review::passGate(session.ledger, access::AddNote()));
                CS_TRY(session.ledger.append(
                    ledger::event::memberSet, 0,
                    {{"subject", toJson(TeamMember{u"cleo"_s, TeamRole::Admin})}, {"asked_by", asker}}));
                return {};
            };
            QVERIFY(cleo.write<void>(promoteSelf).result().error().message.contains(u"only an admin"));
        }
        QVERIFY(!runSql(urlOf(u"cleo"_s), u"SELECT countersign.grant_as('ben', 'admin')"_s));

        must(review::setMember(anna, {u"cleo"_s, TeamRole::Admin}));
        must(review::setMember(anna, {u"anna"_s, TeamRole::Auditor}));
        QVERIFY(!mayWrite(u"anna"_s));
        must(review::removeMember(cleo, u"anna"_s));
        QVERIFY(refusalOf(urlOf(u"anna"_s)).contains(u"neither an officer nor an auditor"));
        must(review::verifyWorkspace(cleo));
    }

    void membersMoveWithTheirWorkspace()
    {
        PostgresServer &server = PostgresServer::shared();
        const QString database = server.newDatabase();
        Company company;
        must(company.setMember(u"dora"_s, TeamRole::Approver));
        const auto move = [&] {
            return review::moveToServer(company.workspace(), server.url(u"owner"_s, database)).result();
        };
        server.addRole(u"first"_s);
        QVERIFY(move().error().message.contains(u"no role for these members: dora."));
        server.addRole(u"dora"_s);
        VERIFY_OK(move());
        review::Workspace dora({server.url(u"dora"_s, database)});
        must(review::reviewBatch(dora, {csv({u"2026-06-01,Fen,5"_s})}));
    }

    void onlyTheOwnerMigratesAndALaterFormatIsRefused()
    {
        Team team;
        const QString anna = team.url(u"anna"_s);
        const auto migrate = [](const QString &url, const QString &script) {
            ledger::Database database(url);
            return ledger::openAndMigrate(database, ledger::migrationScripts(true) << script);
        };
        const QString owner = team.server.url(u"owner"_s, team.database);
        QCOMPARE(errorOf(migrate(anna, u"CREATE TABLE half (id INTEGER)"_s)), ErrorCode::Refused);
        QVERIFY(!migrate(owner, u"CREATE TABLE half (id INTEGER);\n\nNONSENSE"_s));
        QCOMPARE(refusalOf(anna), QString());
        VERIFY_OK(migrate(owner, u"CREATE TABLE half (id INTEGER)"_s));
        QVERIFY(refusalOf(anna).contains(u"newer version"));
        VERIFY_OK(runSql(anna, u"SELECT id FROM half"_s));
    }

    void theActorIsTheRoleWhateverTheProgramClaims()
    {
        Team team;
        review::Workspace anna({team.url(u"anna"_s), u"ben"_s});
        QCOMPARE(must(review::decide(anna, {{2}, Status::Rejected, u"Unknown"_s})).first().officer,
                 u"anna"_s);
        QCOMPARE(anna.actor(), u"anna"_s);
    }

    void anOfficerCannotRewriteOrImpersonate()
    {
        Team team;
        const QString anna = team.url(u"anna"_s);
        const QString event = u"INSERT INTO events SELECT 99, time, '%1', kind, 1, %2, 0, payload, '', hash "
                              "FROM events WHERE id = 1"_s;
        const auto withEvent = [&](int payment, const QString &sql) {
            return u"DO $$ BEGIN %1; %2; END $$"_s.arg(event.arg(u"anna"_s).arg(payment), sql);
        };
        const QStringList attempts{
            u"UPDATE events SET actor = 'ben'"_s,
            u"DELETE FROM events"_s,
            u"TRUNCATE events CASCADE"_s,
            u"DROP TABLE decisions"_s,
            u"ALTER TABLE events DISABLE TRIGGER USER"_s,
            u"SET session_replication_role = replica"_s,
            u"SET ROLE ben"_s,
            u"SET SESSION AUTHORIZATION ben"_s,
            u"CREATE TABLE countersign.mine (id INTEGER)"_s,
            u"INSERT INTO migrations VALUES (99)"_s,
            u"UPDATE payments SET transfer_id = 'x'"_s,
            u"UPDATE payments SET amount_minor = 1"_s,
            u"UPDATE batches SET withdrawn = 1"_s,
            u"UPDATE imports SET undone = 1"_s,
            u"UPDATE payments SET status = 'approved' WHERE id = 2"_s,
            event.arg(u"ben"_s).arg(0),
            u"INSERT INTO decisions VALUES (1, 2, 'approved', 'Fine', 'ben', 0)"_s,
            withEvent(2, u"UPDATE payments SET status = 'approved', officer = 'ben' WHERE id = 2"_s),
            withEvent(1, u"UPDATE payments SET status = 'rejected' WHERE id = 1"_s),
            u"INSERT INTO payments SELECT 9, 1, 0, 9, 9, date, vendor, 777, currency, '', '', '', '', '', 1, "
            u"status, "
            "reason, officer FROM payments WHERE id = 1"_s,
        };
        for (const QString &sql : attempts)
            QVERIFY2(errorOf(runSql(anna, sql)) == ErrorCode::Refused, qPrintable(sql));
        review::Workspace workspace({anna});
        VERIFY_OK(review::verifyWorkspace(workspace).result());
    }

    void anAuditorReadsEverythingAndChangesNothing()
    {
        Team team;
        review::Workspace carl({team.url(u"carl"_s, u"auditor"_s)});
        const review::Verification verified = must(review::verifyWorkspace(carl));
        QCOMPARE(must(review::pendingPayments(carl)).size(), 1);
        const Result<QList<PaymentRecord>> decided =
            review::decide(carl, {{2}, Status::Approved, u"Fine"_s}).result();
        QCOMPARE(errorOf(decided), ErrorCode::Refused);
        QVERIFY(decided.error().message.contains(u"Only an officer's role"));

        const QTemporaryDir folder;
        must(review::backUp(carl, folder.filePath(u"copy"_s)));
        review::Workspace copy({folder.filePath(u"copy"_s)});
        QCOMPARE(must(review::verifyWorkspace(copy)).head, verified.head);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList());
    }

    void aWorkspaceMovesOnceAndWhole()
    {
        PostgresServer &server = PostgresServer::shared();
        const QString database = server.newDatabase();
        const QString anna = server.admit(u"anna"_s, database);
        const QString owner = server.url(u"owner"_s, database);
        Company company;
        company.load({u"2026-05-04,Fen,310,F-771"_s});
        company.review({u"2026-05-06,Fen,310,F-771"_s, u"2026-02-30,Oak,5"_s, u"2026-05-06,Oak,12000"_s,
                        u"2026-05-06,Elm,13000"_s});
        must(review::decide(company.workspace(),
                            {{3}, Status::Approved, u"\"Odd\",\n\\.\n"_s + QChar(0) + u"😀"_s}));
        const review::Verification before = must(review::verifyWorkspace(company.workspace()));

        QVERIFY(review::moveToServer(company.workspace(), anna).result().error().message.contains(u"owner"));
        const QString taken = server.url(u"owner"_s, Team().database);
        QVERIFY(review::moveToServer(company.workspace(), taken)
                    .result()
                    .error()
                    .message.contains(u"already holds"));
        QCOMPARE(must(review::moveToServer(company.workspace(), owner)).head, before.head);

        review::Workspace moved({anna});
        QCOMPARE(must(review::verifyWorkspace(moved)).head, before.head);
        QCOMPARE(must(review::showPayments(moved, {3})).first().reason, company.payment(3).reason);
        QVERIFY(company.decide(4, Status::Approved).error().message.contains(u"has moved"));
        QCOMPARE(company.fault(), QString());
        VERIFY_OK(review::decide(moved, {{4}, Status::Approved, u"Checked"_s}).result());
        VERIFY_OK(review::verifyWorkspace(moved).result());
        QVERIFY(!runSql(owner, u"DELETE FROM decisions"_s));
    }
};

QTEST_GUILESS_MAIN(TestRoles)
#include "TestRoles.moc"
