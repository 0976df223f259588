#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/ledger/Ledger.h"
#include "core/ledger/sql/drivers/Driver.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/record/Backups.h"
#include "tests/support/company/Company.h"

#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

const QStringList twoLines{u"2026-06-01,Ash,5,AS-7101"_s, u"2026-06-01,Bay,12000,BA-7102"_s};

QByteArray fileAt(const QString &path)
{
    return readFile(path, 1 << 24).value();
}

std::optional<ErrorCode> backUpTo(Company &company, const QString &name)
{
    return errorOf(review::backUp(company.workspace(), company.path(name)).result());
}

Result<review::Release> releaseFrom(review::Workspace &workspace, const QString &path)
{
    return review::releaseBatch(workspace, {1, path}).result();
}

Result<review::Restoration> restore(Company &company, const QString &name)
{
    company.leave();
    const Result<review::Restoration> restored =
        review::restoreBackup(company.path(name), {company.location()});
    company.seat(u"first"_s);
    return restored;
}

QStringList filesBeside(const Company &company)
{
    return QDir(company.path({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

/// The workspace as a file: made, read, copied, damaged and put back.
class TestBackups : public QObject
{
    Q_OBJECT

private slots:
    void aNewWorkspaceAndItsBackupAreTheirOwnersAlone()
    {
        SKIP_ON_WINDOWS("Qt does not read the access lists back.");
        Company company;
        company.review(twoLines);
        QCOMPARE(backUpTo(company, u"copy"_s), std::nullopt);
        for (const QString &name : filesBeside(company))
            QVERIFY2(
                !QFile::permissions(company.path(name)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                qPrintable(name));
    }

    void readingCreatesAndChangesNothing()
    {
        Company company;
        company.review(twoLines);
        company.leave();
        QVERIFY(QFile::copy(projectPath(u"tests/fixtures/format-3.countersign"_s), company.path(u"old"_s)));
        const QStringList before = filesBeside(company);
        for (const QString &path : {company.location(), company.path(u"old"_s)}) {
            const QByteArray bytes = fileAt(path);
            {
                review::Workspace workspace({.location = path, .onlyReads = true});
                QCOMPARE_GT(must(review::verifyWorkspace(workspace)).events, 0);
            }
            QCOMPARE(fileAt(path), bytes);
        }
        {
            review::Workspace missing({.location = company.path(u"mistyped"_s), .onlyReads = true});
            QVERIFY(must(review::listBatches(missing)).isEmpty());
            QCOMPARE(errorOf(review::reviewBatch(missing, {csv(twoLines)}).result()), ErrorCode::Storage);
        }
        QCOMPARE(filesBeside(company), before);
    }

    void aBackupReplacesOnlyAnOlderOneOfItsWorkspace()
    {
        Company company;
        Company other;
        company.review(twoLines);
        other.review({u"2026-06-01,Elm,7"_s});
        must(review::backUp(other.workspace(), company.path(u"theirs"_s)));
        VERIFY_OK(writeFile(company.path(u"letter"_s), "Dear Sir or Madam"));
        for (const QString &name : {u"theirs"_s, u"letter"_s, u"ledger.countersign"_s})
            QCOMPARE(backUpTo(company, name), ErrorCode::Refused);
        QCOMPARE(backUpTo(company, u"nightly"_s), std::nullopt);
        VERIFY_OK(company.decide(2, Status::Approved));
        QCOMPARE(backUpTo(company, u"nightly"_s), std::nullopt);
        review::Workspace copy({company.path(u"nightly"_s)});
        QVERIFY(must(review::pendingPayments(copy)).isEmpty());
        QVERIFY(releaseFrom(copy, company.path(u"bank.csv"_s)).error().message.contains(u"is a backup"));
        QVERIFY(!QFileInfo::exists(company.path(u"bank.csv"_s)));
    }

    void aDamagedWorkspaceReplacesNoBackupAndIsRestored_data()
    {
        QTest::addColumn<bool>("isEmptied");
        QTest::newRow("a changed reference") << false;
        QTest::newRow("no bytes") << true;
    }

    void aDamagedWorkspaceReplacesNoBackupAndIsRestored()
    {
        QFETCH(bool, isEmptied);
        Company company;
        company.review(twoLines);
        QCOMPARE(backUpTo(company, u"nightly"_s), std::nullopt);
        const QByteArray sound = fileAt(company.path(u"nightly"_s));
        company.leave();
        const QByteArray damaged =
            isEmptied ? QByteArray() : fileAt(company.location()).replace("AS-7101", "AS-7100");
        VERIFY_OK(writeFile(company.location(), damaged));
        VERIFY_OK(writeFile(company.path(u"damaged"_s), damaged));
        company.seat(u"first"_s);
        QVERIFY(backUpTo(company, u"nightly"_s));
        QCOMPARE(fileAt(company.path(u"nightly"_s)), sound);

        QVERIFY(!restore(company, u"damaged"_s));
        const review::Restoration restored = must(restore(company, u"nightly"_s));
        QVERIFY(QFileInfo::exists(restored.setAside));
        QCOMPARE(company.fault(), QString());
        VERIFY_OK(releaseFrom(company.workspace(), company.path(u"bank.csv"_s)));
    }

    void whatLeftAfterTheBackupDoesNotLeaveAgainUnseen()
    {
        Company company;
        company.review(twoLines);
        QCOMPARE(backUpTo(company, u"nightly"_s), std::nullopt);
        VERIFY_OK(releaseFrom(company.workspace(), company.path(u"bank.csv"_s)));
        company.review({u"2026-06-01,Elm,7"_s});
        must(review::releaseBatch(company.workspace(), {2, company.path(u"second.csv"_s)}));
        VERIFY_OK(company.decide(2, Status::Approved));
        QVERIFY(!review::restoreBackup(company.path(u"nightly"_s), {company.location()}));

        const review::Restoration restored = must(restore(company, u"nightly"_s));
        QCOMPARE(restored.warnings.size(), 2);
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"held held"_s);
        QCOMPARE(statusesOf(company.review({u"2026-06-01,Elm,7"_s})), u"held"_s);
        QCOMPARE(company.fault(), QString());
        review::Workspace setAside({restored.setAside});
        QCOMPARE(must(review::listBatches(setAside)).size(), 2);
        QVERIFY(releaseFrom(setAside, company.path(u"again.csv"_s)).error().message.contains(u"is a backup"));
    }

    void aCrashedWorkspacesLogDoesNotSpoilABackupInItsPlace()
    {
        Company company;
        company.review(twoLines);
        QCOMPARE(backUpTo(company, u"nightly"_s), std::nullopt);
        company.review({u"2026-06-01,Elm,7"_s});
        const QByteArray log = fileAt(company.location() + "-wal"_L1);
        QVERIFY(!log.isEmpty());
        company.leave();
        VERIFY_OK(writeFile(company.location(), fileAt(company.path(u"nightly"_s))));
        VERIFY_OK(writeFile(company.location() + "-wal"_L1, log));

        QVERIFY(review::Workspace({company.location()}).opened().result().error().message.contains(u"-wal"));
        must(restore(company, u"ledger.countersign"_s));
        QCOMPARE(company.fault(), QString());
        QCOMPARE(must(review::listBatches(company.workspace())).size(), 1);
    }

    void theOneFileKnowsOfARelease()
    {
        Company company;
        company.review(twoLines);
        VERIFY_OK(releaseFrom(company.workspace(), company.path(u"bank.csv"_s)));
        QVERIFY(QFile::copy(company.location(), company.path(u"laptop"_s)));
        review::Workspace copy({company.path(u"laptop"_s)});
        QCOMPARE(must(review::showBatch(copy, 1)).payments[0].release, 1);
    }

    void theLogIsNotFoldedWhileAnotherWrites()
    {
        const Company company;
        ledger::Database own(company.path(u"plain"_s));
        ledger::Database other(own.location());
        VERIFY_OK(own.open());
        VERIFY_OK(own.run(u"PRAGMA journal_mode = WAL"_s));
        VERIFY_OK(own.run(u"CREATE TABLE filler AS SELECT zeroblob(5000000)"_s));
        const auto fileSize = [&] { return QFileInfo(own.location()).size(); };
        const qint64 before = fileSize();

        VERIFY_OK(other.open());
        VERIFY_OK(other.run(u"BEGIN IMMEDIATE"_s));
        own.driver().tidyUp();
        QCOMPARE(fileSize(), before);

        VERIFY_OK(other.run(u"ROLLBACK"_s));
        VERIFY_OK(own.run(u"INSERT INTO filler VALUES (1)"_s));
        own.driver().tidyUp();
        QCOMPARE_GT(fileSize(), 5'000'000);
    }

    void knowsANetworkShareByItsFileSystem()
    {
        for (const char *type : {"nfs4", "cifs", "fuse.sshfs", "fuse.gvfsd-fuse"})
            QVERIFY(system::isNetworkFileSystem(type));
        for (const char *type : {"ext4", "overlay", "tmpfs", "fuseblk", "fuse.gocryptfs", ""})
            QVERIFY(!system::isNetworkFileSystem(type));
    }
};

QTEST_GUILESS_MAIN(TestBackups)
#include "TestBackups.moc"
