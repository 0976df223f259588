#include "core/base/Files.h"
#include "core/review/Assessments.h"
#include "core/review/Exporting.h"
#include "core/review/Releasing.h"
#include "tests/support/desk/Desk.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString passes = u"2026-06-01,Oak,90,K-205"_s;
const QString held = u"2026-06-01,Fen,12000,F-771"_s;
const QString other = u"2026-06-01,Elm,41.50,E-8"_s;

Result<review::Release> release(Desk &desk, BatchId batch, const QString &name = u"bank.csv"_s)
{
    return review::releaseBatch(desk.workspace(), {batch, desk.path(name)}).result();
}

QByteArray bytesOf(const QString &path)
{
    return readFile(path, 1 << 20).value();
}

QString vendorsIn(const QString &path)
{
    const intake::Reading reading = intake::read({path, bytesOf(path)}, {}).value();
    QStringList vendors;
    for (const Payment &payment : reading.payments)
        vendors << payment.vendor;
    return vendors.join(u' ');
}

} // namespace

class TestReleasing : public QObject
{
    Q_OBJECT

private slots:
    void eachPaymentLeavesOnce()
    {
        Desk desk;
        desk.review({passes, held, passes, other});
        const review::Release first = release(desk, 1).value();
        QCOMPARE(first.released.totals.toProse(), u"$131.50"_s);
        QCOMPARE(vendorsIn(desk.path(u"bank.csv"_s)), u"Oak Elm"_s);
        QVERIFY(bytesOf(first.rejectedListPath).contains("Duplicate payment to Oak"));
        QCOMPARE(errorOf(release(desk, 1, u"second.csv"_s)), ErrorCode::Refused);
        QCOMPARE(errorOf(desk.decide(1, Status::Rejected, true)), ErrorCode::Refused);
        QCOMPARE(errorOf(review::withdrawBatch(desk.workspace(), 1, u"Too late"_s).result()),
                 ErrorCode::Refused);

        VERIFY_OK(desk.decide(2, Status::Approved));
        QCOMPARE(release(desk, 1, u"second.csv"_s).value().number, 2);
        QCOMPARE(vendorsIn(desk.path(u"second.csv"_s)), u"Fen"_s);
        must(review::releaseAgain(desk.workspace(), 1, 1, desk.path(u"again.csv"_s)));
        QCOMPARE(bytesOf(desk.path(u"again.csv"_s)), bytesOf(desk.path(u"bank.csv"_s)));
        QCOMPARE(desk.fault(), QString());
    }

    void aFileOfCreditsSaysSo()
    {
        Desk desk;
        desk.review({u"2026-06-01,Fen,-40"_s, u"2026-06-01,Oak,12000"_s});
        QVERIFY(release(desk, 1).value().warnings.join(u' ').contains(u"credits outweigh"));
        QVERIFY(release(desk, 1).error().message.contains(u"until its held payments are decided"));
        QVERIFY(review::releaseAgain(desk.workspace(), 1, 7, desk.path(u"again.csv"_s))
                    .result()
                    .error()
                    .message.endsWith(u"release 1."));
    }

    void aStaleApprovalIsHeldAtRelease()
    {
        Desk desk;
        const Tally shown = desk.review({passes, other}).summary.releasable;
        desk.load({u"2026-04-13,Oak,90,K-205"_s});
        QCOMPARE(
            errorOf(review::releaseBatch(desk.workspace(), {1, desk.path(u"bank.csv"_s), shown}).result()),
            ErrorCode::Refused);
        QCOMPARE(release(desk, 1).value().released.count, 1);
        QCOMPARE(statusesOf(desk.show(1)), u"held approved"_s);
    }

    void aDuplicateThatWasPaidAnywayHoldsItsOriginal()
    {
        const QString again = u"2026-05-18,Oak,90,K-205"_s;
        for (const bool inOneBatch : {true, false}) {
            Desk desk;
            desk.review(inOneBatch ? QStringList{passes, again} : QStringList{passes});
            if (!inOneBatch)
                desk.review({again});
            QCOMPARE(desk.load({again}).paidWithoutApproval.size(), 1);
            QCOMPARE(release(desk, 1).value().released.count, 0);
        }
    }

    void anUnchangedLedgerHoldsNothingAtRelease()
    {
        Desk desk;
        // The second line would make a split of the first, were it not held as its duplicate.
        const Batch batch = desk.review({u"2026-06-01,Oak,6000,K-20511"_s, u"2026-06-01,Oak,6000,K20511"_s});
        QCOMPARE(statusesOf(batch), u"approved held"_s);
        VERIFY_OK(
            review::releaseBatch(desk.workspace(), {1, desk.path(u"bank.csv"_s), batch.summary.releasable})
                .result());
    }

    void aFileThatCannotBeWrittenLocksNothing()
    {
        Desk desk;
        desk.review({passes});
        QCOMPARE(errorOf(release(desk, 1, u"no/such/folder.csv"_s)), ErrorCode::Storage);
        QCOMPARE(desk.show(1).summary.releasable.count, 1);
    }

    void theRejectedListKeepsFormulasAsText()
    {
        Desk desk;
        desk.review({passes, u"2026-06-01,=Fen(),12000"_s});
        VERIFY_OK(desk.decide(2, Status::Rejected));
        QVERIFY(bytesOf(release(desk, 1).value().rejectedListPath).contains("\"'=Fen()\",12000.00"));
    }

    void aCorrectedFileKeepsTheDecisionsOfUnchangedLines()
    {
        Desk desk;
        desk.review({passes, held, u"2026-06-01,Ash,15000,A-1"_s, u"2026-06-01,Yew,17000,Y-1"_s, passes});
        VERIFY_OK(desk.decide(2, Status::Approved));
        VERIFY_OK(desk.decide(3, Status::Approved));
        VERIFY_OK(desk.decide(4, Status::Rejected));
        const Batch revised = desk.review(
            {other, passes, held, u"2026-06-01,Ash,15500,A-1"_s, u"2026-06-01,Yew,17000,Y-1"_s, passes}, 1);
        QCOMPARE(statusesOf(revised), u"approved approved approved held rejected rejected"_s);
        QCOMPARE(revised.payments[2].officer, u"first"_s);
        QCOMPARE(desk.show(1).summary.replacedBy, 2);
        QCOMPARE(errorOf(release(desk, 1)), ErrorCode::Refused);
        QCOMPARE(release(desk, 2).value().released.count, 3);
        QCOMPARE(desk.fault(), QString());
    }

    void releasedLinesCannotChangeOrLeaveAgain()
    {
        Desk desk;
        desk.review({passes, held});
        VERIFY_OK(release(desk, 1));
        const review::ReviewRequest changed{.input = csv({u"2026-06-01,Oak,95,K-205"_s, held}), .revises = 1};
        QCOMPARE(errorOf(review::reviewBatch(desk.workspace(), changed).result()), ErrorCode::Refused);

        const Batch revised = desk.review({u"2026-05-29,Oak,90,K-205"_s, passes, other}, 1);
        QCOMPARE(statusesOf(revised), u"rejected approved approved"_s);
        QVERIFY(QFile::remove(desk.path(u"bank.csv"_s)));
        VERIFY_OK(release(desk, 2));
        QCOMPARE(vendorsIn(desk.path(u"bank.csv"_s)), u"Elm"_s);
        QCOMPARE(must(review::listReleases(desk.workspace(), 2)).size(), 2);
        QCOMPARE(desk.fault(), QString());
    }

    void aCorrectionCannotSlipPastADecision()
    {
        Desk desk;
        desk.review({passes, u"2026-06-01,Elm,41.50,E-8,,,11112222"_s, u"2026-06-01,Ash,70,A-1"_s});
        VERIFY_OK(desk.decide(1, Status::Rejected, true));
        VERIFY_OK(desk.decide(3, Status::Rejected, true));
        const Batch revised =
            desk.review({u"2026-06-02,Oak,90,K-205"_s, u"2026-06-01,Elm,41.50,E-8,,,33334444"_s,
                         u"2026-06-01,Ash,75,A-1"_s},
                        1);
        QCOMPARE(statusesOf(revised), u"held held approved"_s);
        QCOMPARE(stopsOf(revised.payments[1]), u"account_changed"_s);
    }

    void aCorrectionKeepsWhatOnlyTheModelCouldRead()
    {
        Desk desk;
        const auto text = [](const QString &lines) {
            return review::Input{intake::Source::fromText(u"text"_s, lines)};
        };
        must(review::reviewBatch(desk.workspace(),
                                 {text(u"send five k to Cog\npay Oak $5 for glue"_s), true}));
        const Payment read{.line = 1, .date = QDate(2026, 6, 1), .vendor = u"Cog"_s, .amount = {500'000}};
        must(review::recordAgentResults(desk.workspace(), 1, {.readings = {LineReading{read}}}));
        VERIFY_OK(desk.decide(2, Status::Approved));
        VERIFY_OK(release(desk, 1));
        const Batch revised = must(review::reviewBatch(
            desk.workspace(), {text(u"pay Oak $6 for glue\nsend five k to Cog"_s), false, 1}));
        QCOMPARE(revised.summary.unreadable, 0);
        QCOMPARE(revised.payments.value(1).release, 1);
        QCOMPARE(desk.fault(), QString());
    }

    void nothingLeavesABatchThatWasEditedInSql()
    {
        Desk desk;
        desk.review({held});
        must(runSql(withFullRights(desk.location()), u"UPDATE payments SET status = 'approved'"_s));
        QCOMPARE(errorOf(release(desk, 1)), ErrorCode::Mismatch);
        QCOMPARE(
            errorOf(review::exportBatch(desk.workspace(), 1, review::ExportFormat::Summary, {}).result()),
            ErrorCode::Mismatch);
    }

    void nothingLeavesABatchThatWasBroughtBackInSql()
    {
        Desk desk;
        desk.review({passes});
        must(review::withdrawBatch(desk.workspace(), 1, u"Wrong file"_s));
        must(runSql(withFullRights(desk.location()), u"UPDATE batches SET withdrawn = 0"_s));
        QCOMPARE(errorOf(release(desk, 1)), ErrorCode::Mismatch);
    }

    void aLargeOverlapIsAskedAbout()
    {
        Desk desk;
        desk.review({passes, held, other});
        const auto overlap = [&](const QStringList &rows) {
            return must(review::findOverlap(desk.workspace(), csv(rows)));
        };
        const QStringList corrected{passes, held, u"2026-06-01,Elm,45.10,E-8"_s};
        QCOMPARE(overlap(corrected).value().sharedLines, 2);
        QVERIFY(!overlap({passes, u"2026-06-01,Ash,1"_s, u"2026-06-01,Yew,2"_s}));
        QVERIFY(desk.review(corrected).warnings.value(0).contains(u"--revises 1"));
    }
};

QTEST_GUILESS_MAIN(TestReleasing)
#include "TestReleasing.moc"
