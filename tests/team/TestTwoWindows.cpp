#include "core/review/record/Integrity.h"
#include "core/settings/Store.h"
#include "core/settings/TeamServer.h"
#include "tests/support/company/Company.h"
#include "tests/support/ui/Office.h"

using namespace countersign;
using namespace countersign::test;

namespace {

/// Anna and Ben, each at a window, before two held payments.
struct TwoOfficers {
    TwoOfficers()
    {
        anna.review(anna.write(u"run.csv"_s,
                               "date,vendor,amount\n2025-04-18,Fenwick,19000\n2025-04-18,Oakley,12000\n"));
        for (const Office *office : {&anna, &ben})
            office->waitFor(u"Fenwick · 19,000.00 USD"_s);
    }

    PostgresServer server{{}};
    QString database = server.newDatabase();
    Office anna{{.location = server.admit(u"anna"_s, database)}};
    Office ben{{.location = server.admit(u"ben"_s, database)}};
};

void fillIn(const Office &office, const PostgresServer &server, const QString &database, const QString &role)
{
    office.fill("host", u"127.0.0.1"_s);
    office.fill("port", QString::number(server.port()));
    office.fill("database", database);
    office.fill("role", role);
    office.fill("password", PostgresServer::password.toString());
    office.choose("tls", u"No encryption"_s);
}

} // namespace

class TestTwoWindows : public QObject
{
    Q_OBJECT

private slots:
    void eachSeesWhatTheOtherHasOpenAndDecides()
    {
        TwoOfficers officers;
        officers.anna.waitFor(u"Also open at the desk of ben"_s);
        officers.ben.waitFor(u"Also open at the desk of anna"_s);
        officers.ben.press(Qt::Key_Down);
        officers.anna.waitUntil(u"Ben to move on"_s, [&] { return !officers.anna.sees(u"Also open"_s); });

        officers.ben.decide(Qt::Key_R, u"Not ordered"_s);
        officers.anna.waitFor(u"Also open at the desk of ben"_s);
        officers.anna.decide(Qt::Key_A, u"Contract seen"_s);
        officers.ben.waitFor(u"1 approved, 1 rejected, 0 held"_s);
        const Batch batch = officers.anna.batch();
        QCOMPARE(batch.payments[0].officer + u' ' + batch.payments[1].officer, u"anna ben"_s);
    }

    void aDecidedRowFollowsAnOverruling()
    {
        TwoOfficers officers;
        officers.anna.decide(Qt::Key_A, u"Contract seen"_s);
        officers.ben.outcomeOf(
            review::decide(officers.ben.elsewhere(), {{1}, Status::Rejected, u"Fraud"_s, true}));
        officers.anna.selectRow("queue", u"Fenwick"_s);
        officers.anna.waitUntil(u"the row to change"_s, [&] {
            return officers.anna.find<QAbstractItemView>("queue")
                ->currentIndex()
                .data(Qt::AccessibleTextRole)
                .toString()
                .contains(u"Rejected");
        });
    }

    void ofTwoWhoDecideOneWinsAndTheOtherIsTold()
    {
        TwoOfficers officers;
        officers.ben.press(Qt::Key_R);
        officers.ben.type(u"Not ordered"_s);
        officers.anna.decide(Qt::Key_A, u"Contract seen"_s);
        officers.ben.press(Qt::CTRL | Qt::Key_Return);
        officers.ben.waitFor(u"decided first"_s);
        QCOMPARE(statusesOf(officers.ben.batch()), u"approved held"_s);
    }

    void aDecisionWaitsOutALostConnection()
    {
        TwoOfficers officers;
        officers.server.stop(true);
        officers.anna.waitFor(u"server cannot be reached"_s);
        officers.anna.press(Qt::Key_A);
        officers.anna.type(u"Contract seen"_s);
        officers.anna.press(Qt::CTRL | Qt::Key_Return);
        officers.anna.waitFor(u"Recording…"_s);

        officers.server.start();
        officers.anna.waitFor(u"Oakley · 12,000.00 USD"_s);
        officers.anna.waitUntil(u"the banner to go"_s,
                                [&] { return !officers.anna.sees(u"cannot be reached"_s); });
        officers.ben.waitFor(u"1 approved, 0 rejected, 1 held"_s);
        QCOMPARE(statusesOf(officers.ben.batch()), u"approved held"_s);
        officers.ben.outcomeOf(review::verifyWorkspace(officers.ben.elsewhere()));
    }

    void theConnectionPageMovesAndConnects()
    {
        PostgresServer &server = PostgresServer::shared();
        const QString database = server.newDatabase();
        Office office;
        office.reviewWorkedExample();
        office.chooseFromMenu(u"Payments"_s, u"Move this workspace to a team server…"_s);
        fillIn(office, server, database, u"owner"_s);
        office.click(u"Move"_s);
        office.waitFor(u"as owner"_s);
        office.waitFor(u"Initech · 9,999.00 USD"_s);

        server.admit(u"anna"_s, database);
        office.chooseFromMenu(database, u"Connect to a team server…"_s);
        office.waitUntil(u"the saved server"_s,
                         [&] { return !office.find<QLineEdit>("password")->text().isEmpty(); });
        office.fill("role", u"anna"_s);
        QCOMPARE(office.find<QLineEdit>("password")->text(), QString());
        office.fill("password", u"guess"_s);
        office.click(u"Connect"_s);
        office.waitFor(u"The password is wrong"_s);
        QCOMPARE(settings::savedTeamServer().role, u"owner"_s);

        office.fill("password", PostgresServer::password.toString());
        office.click(u"Connect"_s);
        office.waitFor(u"as anna"_s);
        office.waitFor(u"No system keychain"_s);
        QVERIFY(settings::savedTeamServer().inUse);
        QVERIFY(!office.front()->windowTitle().contains(u"secret"));
        QFile saved(settings::Store(u"team"_s).fileName());
        QVERIFY(saved.open(QFile::ReadOnly) && !saved.readAll().contains("secret"));
    }
};

QTEST_MAIN(TestTwoWindows)
#include "TestTwoWindows.moc"
