#include "core/base/Files.h"
#include "core/ledger/sql/Migrations.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

review::Input erpRun(const char *name)
{
    return inputFrom(u"tests/fixtures/erp/%1.xml"_s.arg(QLatin1StringView(name)));
}

/// Gives a new database the released format, and the rows of a file that has it.
void copyToReleasedServer(const QString &file, const QString &url)
{
    ledger::Database owner(url);
    must(ledger::openAndMigrate(owner, ledger::migrationScripts(true).first(1)));
    ledger::Database from(file);
    ledger::Database to(withFullRights(url));
    must(from.open());
    must(to.open());
    for (const QString &table :
         u"events attachments batches payments findings index_blocks tallies"_s.split(u' ')) {
        QStringList columns;
        must(from.forEach(u"SELECT name FROM pragma_table_info(?)"_s, {table},
                          [&](ledger::Row row) { columns << row.text(); }));
        ledger::Rows rows;
        must(from.forEach(u"SELECT * FROM %1"_s.arg(table), {},
                          [&](ledger::Row row) { rows << row.values(columns.size()); }));
        must(to.insert(table, columns.join(u','), rows));
    }
}

/// The released version took each EndToEndId for the reference. It released first.xml, and approved
/// waiting.xml.
class Upgraded
{
public:
    Upgraded()
    {
        QString location = path(u"workspace"_s);
        QFile::copy(projectPath(u"tests/fixtures/format-3-bank.countersign"_s), location);
        if (testsOnServer()) {
            PostgresServer &server = PostgresServer::shared();
            const QString url = server.url(u"owner"_s, server.newDatabase());
            copyToReleasedServer(std::exchange(location, url), url);
        }
        workspace.emplace(review::Workspace::Options{
            .location = location, .clock = [] { return QDateTime(QDate(2026, 6, 1), QTime(9, 0)); }});
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }
    Batch review(const review::Input &input, BatchId revises = 0)
    {
        return must(review::reviewBatch(*workspace, {input, false, revises}));
    }

private:
    QTemporaryDir m_folder;

public:
    std::optional<review::Workspace> workspace;
};

} // namespace

class TestUpgrade : public QObject
{
    Q_OBJECT

private slots:
    void itsReleaseIsWrittenAgainByteForByte()
    {
        Upgraded old;
        must(review::releaseAgain(*old.workspace, 1, 1, old.path(u"again.xml"_s)));
        QCOMPARE(must(readFile(old.path(u"again.xml"_s), 1 << 20)), erpRun("first-released").source.bytes);
        VERIFY_OK(review::verifyWorkspace(*old.workspace).result());
    }

    void whatWasApprovedStillLeaves()
    {
        Upgraded old;
        QCOMPARE(must(review::showBatch(*old.workspace, 2)).payments[0].payment.reference, u"201"_s);
        QCOMPARE(must(review::releaseBatch(*old.workspace, {2, old.path(u"out.xml"_s)})).released.count, 2);
        VERIFY_OK(review::verifyWorkspace(*old.workspace).result());
    }

    void itsPaymentsStopTheirDuplicates()
    {
        Upgraded old;
        QCOMPARE(statusesOf(old.review(erpRun("again"))), u"held held held"_s);
        QCOMPARE(statusesOf(old.review(csv({u"2026-06-01,Cedar Print,640.50,CP-902,,,,EUR"_s}))), u"held"_s);
        review::Input later = erpRun("waiting");
        later.source.bytes.replace("2026-04-14", "2026-05-29");
        QCOMPARE(statusesOf(old.review(later)), u"held held"_s);
    }

    void itsFilesAreStillKnown()
    {
        Upgraded old;
        QCOMPARE(old.review(erpRun("waiting")).summary.id, 2);
        const review::ImportReport paid =
            must(review::importHistory(*old.workspace, {erpRun("first-released")}));
        QCOMPARE(paid.confirmed.size(), 3);

        review::Input corrected = erpRun("first");
        corrected.source.bytes.replace("RUN-101", "RUN-102");
        QCOMPARE(old.review(corrected, 1).payments[2].release, 1);
        VERIFY_OK(review::verifyWorkspace(*old.workspace).result());
    }

    void anErpsSecondRunIsStopped()
    {
        Company company;
        const auto review = [&](const review::Input &input) {
            return statusesOf(must(review::reviewBatch(company.workspace(), {input})));
        };
        QCOMPARE(review(erpRun("first")), u"approved approved approved"_s);
        QCOMPARE(review(erpRun("again")), u"rejected rejected rejected"_s);

        // With no invoice number, another transfer id leaves a doubt.
        review::Input waiting = erpRun("waiting");
        QCOMPARE(review(waiting), u"approved approved"_s);
        waiting.source.bytes.replace(">20", ">40").replace("4026-", "2026-");
        QCOMPARE(review(waiting), u"rejected held"_s);
    }
};

QTEST_GUILESS_MAIN(TestUpgrade)
#include "TestUpgrade.moc"
