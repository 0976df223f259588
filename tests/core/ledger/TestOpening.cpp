#include "core/base/Files.h"
#include "core/ledger/sql/Migrations.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

QByteArray bytesOf(const QString &path)
{
    return readFile(path, 1 << 24).value();
}

std::optional<ErrorCode> errorOnOpening(const QString &path)
{
    review::Workspace workspace({path});
    const std::optional<ErrorCode> error = errorOf(workspace.opened().result());
    return errorOf(review::listBatches(workspace).result()) == error ? error : ErrorCode::Usage;
}

} // namespace

class TestOpening : public QObject
{
    Q_OBJECT

private slots:
    void otherFilesAreRefusedUntouched()
    {
        SKIP_ON_SERVER();
        const Company company;
        VERIFY_OK(writeFile(company.path(u"byte"_s), "x"));
        VERIFY_OK(writeFile(company.path(u"text"_s), QByteArray("date,vendor,amount\n").repeated(50)));
        VERIFY_OK(runSql(company.path(u"database"_s), u"CREATE TABLE recipes (name TEXT)"_s));
        for (const QString &name : {u"byte"_s, u"text"_s, u"database"_s}) {
            const QByteArray before = bytesOf(company.path(name));
            QCOMPARE(errorOnOpening(company.path(name)), ErrorCode::NotAWorkspace);
            QCOMPARE(bytesOf(company.path(name)), before);
        }
        QCOMPARE(errorOnOpening(company.path(u"no/such/folder"_s)), ErrorCode::Storage);
    }

    void aMigrationIsBackedUpAndThenTooNewForUs()
    {
        SKIP_ON_SERVER();
        Company company;
        company.review({u"2026-06-01,Fen,12000"_s});
        company.leave();
        const QStringList today = ledger::migrationScripts();
        const auto migrate = [&](const QString &script) {
            ledger::Database database(company.location());
            return ledger::openAndMigrate(database, today + QStringList{script});
        };
        QVERIFY(!migrate(u"CREATE TABLE half (id INTEGER);\n\nNONSENSE"_s));
        QCOMPARE(errorOnOpening(company.location()), std::nullopt);
        VERIFY_OK(migrate(u"CREATE TABLE half (id INTEGER);\n\n\n"_s));

        const QByteArray before = bytesOf(company.location());
        QCOMPARE(errorOnOpening(company.location()), ErrorCode::NewerWorkspace);
        QCOMPARE(bytesOf(company.location()), before);
        review::Workspace backup({company.location() + u".format-4.backup"_s});
        QCOMPARE(must(review::pendingPayments(backup)).size(), 1);
    }

    void theDatabaseRefusesToRewriteTheRecord()
    {
        Company company;
        company.review({u"2026-06-01,Fen,12000"_s});
        for (const auto *sql : {u"UPDATE events SET actor = 'x'", u"DELETE FROM events",
                                u"UPDATE payments SET amount_minor = 1", u"DELETE FROM findings",
                                u"UPDATE payments SET release_no = 1"})
            QVERIFY(!runSql(company.location(), QString::fromUtf16(sql)));
        QCOMPARE(company.fault(), QString());
    }

    void aLongLogIsFoldedIntoTheFileWhileItIsOpen()
    {
        SKIP_ON_SERVER();
        Company company;
        constexpr int lines = 700;
        constexpr qsizetype memoSize = 4000;
        QStringList rows;
        for (int line = 1; line <= lines; ++line)
            rows << u"2026-06-01,Fen,%1,,,%2"_s.arg(line).arg(QString(memoSize, u'm'));
        company.load(rows);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(company.location()).size() > lines * memoSize, 60'000);
    }

    void awkwardTextIsStoredAndStillVerifies()
    {
        Company company;
        const QString vendor = u"Fen'); DROP TABLE payments; -- %1 %2 😀"_s;
        const PaymentId id = company.review({u"2026-06-01,%1,12000"_s.arg(vendor)}).payments[0].id;
        must(review::decide(company.workspace(),
                            {{id}, Status::Approved, QChar(0xfffe) + u"odd"_s + QChar(0xd800) + QChar(0)}));
        QCOMPARE(company.payment(id).payment.vendor, vendor);
        QVERIFY(company.payment(id).reason.endsWith(QChar(0)));
        QCOMPARE(company.fault(), QString());
    }
};

QTEST_GUILESS_MAIN(TestOpening)
#include "TestOpening.moc"
