#include "core/base/Files.h"
#include "core/review/watching/Arrivals.h"
#include "core/review/watching/WatchedFolder.h"
#include "tests/support/company/PayingCompany.h"

#include <QDir>

using namespace countersign;
using namespace countersign::test;

namespace {

struct Inbox {
    QTemporaryDir folder;

    void drop(const QString &name, const QByteArray &bytes, int secondsAgo = 60) const
    {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
        QVERIFY(
            file.setFileTime(QDateTime::currentDateTime().addSecs(-secondsAgo), QFile::FileModificationTime));
    }

    /// As a new process would.
    QString takeInto(Company &company) const
    {
        QStringList kinds;
        for (const QString &path : must(review::WatchedFolder(folder.path()).look()).ready)
            kinds << nameOf(must(review::takeArrival(company.workspace(), path, false)).kind);
        return kinds.join(u' ');
    }
};

} // namespace

class TestWatching : public QObject
{
    Q_OBJECT

private slots:
    void takesEachWholeFileOnceAndNeverItsOwn()
    {
        PayingCompany company;
        const Inbox inbox;
        QList<Transfer> run = usualTransfers();

        inbox.drop(u"run.xml"_s, pain001(run).source.bytes, 90);
        inbox.drop(u"next.csv"_s, "date,vendor,amount\n2026-06-01,Yew,12", 0);
        inbox.drop(u"later.csv.part"_s, "date,vendor,amount\n2026-06-01,Ash,12\n");
        QCOMPARE(inbox.takeInto(company), u"run");
        QCOMPARE(company.payment(2).release, 0);
        must(company.decide(3, Status::Rejected, true));
        QFile::remove(inbox.folder.filePath(u"next.csv"_s));

        const review::Release release =
            must(review::releaseBatch(company.workspace(), {1, company.path(u"out.xml"_s)}));
        for (const QString &own : {company.path(u"out.xml"_s), release.rejectedListPath})
            inbox.drop(QFileInfo(own).fileName(), must(readFile(own, 1 << 20)), 80);
        inbox.drop(u"statement.xml"_s, camt({run.first(2)}).source.bytes);
        QCOMPARE(inbox.takeInto(company), u"known known known statement");
        QCOMPARE(inbox.takeInto(company), u"known known known known");
        QCOMPARE(company.atBank(), u"booked booked -");
    }

    void whatNeedsAQuestionWaits()
    {
        Company company;
        const Inbox inbox;
        company.review(
            {u"2026-06-01,Fen,310,F-771"_s, u"2026-06-01,Oak,45,K-9"_s, u"2026-06-01,Elm,70,E-1"_s});
        inbox.drop(u"dates.csv"_s, "date,vendor,amount\n03/04/2026,Yew,12\n", 90);
        inbox.drop(u"bank.csv"_s, "date,payee,debit,credit\n2026-06-01,Yew,12,\n", 80);
        inbox.drop(
            u"corrected.csv"_s,
            csv({u"2026-06-01,Fen,310,F-771"_s, u"2026-06-01,Oak,45,K-9"_s, u"2026-06-01,Elm,71,E-1"_s})
                .source.bytes,
            70);
        inbox.drop(u"cut.xml"_s, pain001(usualTransfers()).source.bytes.left(400));
        QCOMPARE(inbox.takeInto(company), u"question question question unreadable");
        QCOMPARE(must(review::listBatches(company.workspace())).size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestWatching)
#include "TestWatching.moc"
