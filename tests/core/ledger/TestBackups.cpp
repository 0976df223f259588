#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/review/Backups.h"
#include "core/review/Releasing.h"
#include "tests/support/desk/Desk.h"

#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

const QStringList twoLines{u"2026-06-01,Ash,5,AS-7101"_s, u"2026-06-01,Bay,12000,BA-7102"_s};

QByteArray fileAt(const QString &path)
{
    return readFile(path, 1 << 24).value();
}

std::optional<ErrorCode> backUpTo(Desk &desk, const QString &name)
{
    return errorOf(review::backUp(desk.workspace(), desk.path(name)).result());
}

Result<review::Release> releaseFrom(review::Workspace &workspace, const QString &path)
{
    return review::releaseBatch(workspace, {1, path}).result();
}

Result<review::Restoration> restore(Desk &desk, const QString &name)
{
    desk.leave();
    const Result<review::Restoration> restored = review::restoreBackup(desk.path(name), {desk.location()});
    desk.seat(u"first"_s);
    return restored;
}

QStringList filesBeside(const Desk &desk)
{
    return QDir(desk.path({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

/// The workspace as a file: made, read, copied, damaged and put back.
class TestBackups : public QObject
{
    Q_OBJECT

private slots:
    void aNewWorkspaceAndItsBackupAreTheirOwnersAlone()
    {
        Desk desk;
        desk.review(twoLines);
        QCOMPARE(backUpTo(desk, u"copy"_s), std::nullopt);
        for (const QString &name : filesBeside(desk))
            QVERIFY2(!QFile::permissions(desk.path(name)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(name));
    }

    void readingCreatesAndChangesNothing()
    {
        Desk desk;
        desk.review(twoLines);
        desk.leave();
        QVERIFY(QFile::copy(projectPath(u"tests/fixtures/format-1.countersign"_s), desk.path(u"old"_s)));
        const QStringList before = filesBeside(desk);
        for (const QString &path : {desk.location(), desk.path(u"old"_s)}) {
            const QByteArray bytes = fileAt(path);
            {
                review::Workspace workspace({.location = path, .onlyReads = true});
                QCOMPARE_GT(must(review::verifyWorkspace(workspace)).events, 0);
            }
            QCOMPARE(fileAt(path), bytes);
        }
        {
            review::Workspace missing({.location = desk.path(u"mistyped"_s), .onlyReads = true});
            QVERIFY(must(review::listBatches(missing)).isEmpty());
            QCOMPARE(errorOf(review::reviewBatch(missing, {csv(twoLines)}).result()), ErrorCode::Storage);
        }
        QCOMPARE(filesBeside(desk), before);
    }

    void aBackupReplacesOnlyAnOlderOneOfItsWorkspace()
    {
        Desk desk;
        Desk other;
        desk.review(twoLines);
        other.review({u"2026-06-01,Elm,7"_s});
        must(review::backUp(other.workspace(), desk.path(u"theirs"_s)));
        VERIFY_OK(writeFile(desk.path(u"letter"_s), "Dear Sir or Madam"));
        for (const QString &name : {u"theirs"_s, u"letter"_s, u"ledger.countersign"_s})
            QCOMPARE(backUpTo(desk, name), ErrorCode::Refused);
        QCOMPARE(backUpTo(desk, u"nightly"_s), std::nullopt);
        VERIFY_OK(desk.decide(2, Status::Approved));
        QCOMPARE(backUpTo(desk, u"nightly"_s), std::nullopt);
        review::Workspace copy({desk.path(u"nightly"_s)});
        QVERIFY(must(review::pendingPayments(copy)).isEmpty());
        QVERIFY(releaseFrom(copy, desk.path(u"bank.csv"_s)).error().message.contains(u"is a backup"));
        QVERIFY(!QFileInfo::exists(desk.path(u"bank.csv"_s)));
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
        Desk desk;
        desk.review(twoLines);
        QCOMPARE(backUpTo(desk, u"nightly"_s), std::nullopt);
        const QByteArray sound = fileAt(desk.path(u"nightly"_s));
        desk.leave();
        const QByteArray damaged =
            isEmptied ? QByteArray() : fileAt(desk.location()).replace("AS-7101", "AS-7100");
        VERIFY_OK(writeFile(desk.location(), damaged));
        VERIFY_OK(writeFile(desk.path(u"damaged"_s), damaged));
        desk.seat(u"first"_s);
        QVERIFY(backUpTo(desk, u"nightly"_s));
        QCOMPARE(fileAt(desk.path(u"nightly"_s)), sound);

        QVERIFY(!restore(desk, u"damaged"_s));
        const review::Restoration restored = must(restore(desk, u"nightly"_s));
        QVERIFY(QFileInfo::exists(restored.setAside));
        QCOMPARE(desk.fault(), QString());
        VERIFY_OK(releaseFrom(desk.workspace(), desk.path(u"bank.csv"_s)));
    }

    void whatLeftAfterTheBackupDoesNotLeaveAgainUnseen()
    {
        Desk desk;
        desk.review(twoLines);
        QCOMPARE(backUpTo(desk, u"nightly"_s), std::nullopt);
        VERIFY_OK(releaseFrom(desk.workspace(), desk.path(u"bank.csv"_s)));
        desk.review({u"2026-06-01,Elm,7"_s});
        must(review::releaseBatch(desk.workspace(), {2, desk.path(u"second.csv"_s)}));
        VERIFY_OK(desk.decide(2, Status::Approved));
        QVERIFY(!review::restoreBackup(desk.path(u"nightly"_s), {desk.location()}));

        const review::Restoration restored = must(restore(desk, u"nightly"_s));
        QCOMPARE(restored.warnings.size(), 2);
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"held held"_s);
        QCOMPARE(statusesOf(desk.review({u"2026-06-01,Elm,7"_s})), u"held"_s);
        QCOMPARE(desk.fault(), QString());
        review::Workspace setAside({restored.setAside});
        QCOMPARE(must(review::listBatches(setAside)).size(), 2);
        QVERIFY(releaseFrom(setAside, desk.path(u"again.csv"_s)).error().message.contains(u"is a backup"));
    }

    void aCrashedWorkspacesLogDoesNotSpoilABackupInItsPlace()
    {
        Desk desk;
        desk.review(twoLines);
        QCOMPARE(backUpTo(desk, u"nightly"_s), std::nullopt);
        desk.review({u"2026-06-01,Elm,7"_s});
        const QByteArray log = fileAt(desk.location() + "-wal"_L1);
        QVERIFY(!log.isEmpty());
        desk.leave();
        VERIFY_OK(writeFile(desk.location(), fileAt(desk.path(u"nightly"_s))));
        VERIFY_OK(writeFile(desk.location() + "-wal"_L1, log));

        QVERIFY(review::Workspace({desk.location()}).opened().result().error().message.contains(u"-wal"));
        must(restore(desk, u"ledger.countersign"_s));
        QCOMPARE(desk.fault(), QString());
        QCOMPARE(must(review::listBatches(desk.workspace())).size(), 1);
    }

    void theOneFileKnowsOfARelease()
    {
        Desk desk;
        desk.review(twoLines);
        VERIFY_OK(releaseFrom(desk.workspace(), desk.path(u"bank.csv"_s)));
        QVERIFY(QFile::copy(desk.location(), desk.path(u"laptop"_s)));
        review::Workspace copy({desk.path(u"laptop"_s)});
        QCOMPARE(must(review::showBatch(copy, 1)).payments[0].release, 1);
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
