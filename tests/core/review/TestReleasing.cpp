#include "core/base/Files.h"
#include "core/review/advice/Assessments.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString passes = u"2026-06-01,Oak,90,K-205"_s;
const QString held = u"2026-06-01,Fen,12000,F-771"_s;
const QString other = u"2026-06-01,Elm,41.50,E-8"_s;

Result<review::Release> release(Company &company, BatchId batch, const QString &name = u"bank.csv"_s)
{
    return review::releaseBatch(company.workspace(), {batch, company.path(name)}).result();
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
        Company company;
        company.review({passes, held, passes, other});
        const review::Release first = release(company, 1).value();
        QCOMPARE(first.released.totals.toProse(), u"$131.50"_s);
        QCOMPARE(vendorsIn(company.path(u"bank.csv"_s)), u"Oak Elm"_s);
        QVERIFY(bytesOf(first.rejectedListPath).contains("Duplicate payment to Oak"));
        QCOMPARE(errorOf(release(company, 1, u"second.csv"_s)), ErrorCode::Refused);
        QCOMPARE(errorOf(company.decide(1, Status::Rejected, true)), ErrorCode::Refused);
        QCOMPARE(errorOf(review::withdrawBatch(company.workspace(), 1, u"Too late"_s).result()),
                 ErrorCode::Refused);

        VERIFY_OK(company.decide(2, Status::Approved));
        QCOMPARE(release(company, 1, u"second.csv"_s).value().number, 2);
        QCOMPARE(vendorsIn(company.path(u"second.csv"_s)), u"Fen"_s);
        must(review::releaseAgain(company.workspace(), 1, 1, company.path(u"again.csv"_s)));
        QCOMPARE(bytesOf(company.path(u"again.csv"_s)), bytesOf(company.path(u"bank.csv"_s)));
        QCOMPARE(company.fault(), QString());
    }

    void aCreditWaitsForItsVendorsPayment()
    {
        Company company;
        company.review({u"2026-06-01,Fen,-40"_s, u"2026-06-01,Oak,12000"_s, u"2026-06-01,Elm,30"_s});
        QVERIFY(
            release(company, 1).value().warnings.join(u' ').contains(u"until its vendor is paid as much"));
        QVERIFY(!release(company, 1));
        QVERIFY(review::releaseAgain(company.workspace(), 1, 7, company.path(u"again.csv"_s))
                    .result()
                    .error()
                    .message.endsWith(u"release 1."));
    }

    void aStaleApprovalIsHeldAtRelease()
    {
        Company company;
        const Tally shown = company.review({passes, other}).summary.releasable;
        company.load({u"2026-04-13,Oak,90,K-205"_s});
        QCOMPARE(
            errorOf(
                review::releaseBatch(company.workspace(), {1, company.path(u"bank.csv"_s), shown}).result()),
            ErrorCode::Refused);
        QCOMPARE(release(company, 1).value().released.count, 1);
        QCOMPARE(statusesOf(company.show(1)), u"held approved"_s);
    }

    void aDuplicateThatWasPaidAnywayHoldsItsOriginal()
    {
        const QString again = u"2026-05-18,Oak,90,K-205"_s;
        for (const bool inOneBatch : {true, false}) {
            Company company;
            company.review(inOneBatch ? QStringList{passes, again} : QStringList{passes});
            if (!inOneBatch)
                company.review({again});
            QCOMPARE(company.load({again}).paidWithoutApproval.size(), 1);
            QCOMPARE(release(company, 1).value().released.count, 0);
        }
    }

    void anUnchangedLedgerHoldsNothingAtRelease()
    {
        Company company;
        // The second line would make a split of the first, were it not held as its duplicate.
        const Batch batch =
            company.review({u"2026-06-01,Oak,6000,K-20511"_s, u"2026-06-01,Oak,6000,K20511"_s});
        QCOMPARE(statusesOf(batch), u"approved held"_s);
        VERIFY_OK(review::releaseBatch(company.workspace(),
                                       {1, company.path(u"bank.csv"_s), batch.summary.releasable})
                      .result());
    }

    void aFileThatCannotBeWrittenLocksNothing()
    {
        Company company;
        company.review({passes});
        QCOMPARE(errorOf(release(company, 1, u"no/such/folder.csv"_s)), ErrorCode::Storage);
        QCOMPARE(company.show(1).summary.releasable.count, 1);
    }

    void theRejectedListKeepsFormulasAsText()
    {
        Company company;
        company.review({passes, u"2026-06-01,=Fen(),12000"_s});
        VERIFY_OK(company.decide(2, Status::Rejected));
        QVERIFY(bytesOf(release(company, 1).value().rejectedListPath).contains("\"'=Fen()\",12000.00"));
    }

    void aCorrectedFileKeepsTheDecisionsOfUnchangedLines()
    {
        Company company;
        company.review({passes, held, u"2026-06-01,Ash,15000,A-1"_s, u"2026-06-01,Yew,17000,Y-1"_s, passes});
        VERIFY_OK(company.decide(2, Status::Approved));
        VERIFY_OK(company.decide(3, Status::Approved));
        VERIFY_OK(company.decide(4, Status::Rejected));
        const Batch revised = company.review(
            {other, passes, held, u"2026-06-01,Ash,15500,A-1"_s, u"2026-06-01,Yew,17000,Y-1"_s, passes}, 1);
        QCOMPARE(statusesOf(revised), u"approved approved approved held rejected rejected"_s);
        QCOMPARE(revised.payments[2].officer, u"first"_s);
        QCOMPARE(company.show(1).summary.replacedBy, 2);
        QCOMPARE(errorOf(release(company, 1)), ErrorCode::Refused);
        QCOMPARE(release(company, 2).value().released.count, 3);
        QCOMPARE(company.fault(), QString());
    }

    void releasedLinesCannotChangeOrLeaveAgain()
    {
        Company company;
        company.review({passes, held});
        VERIFY_OK(release(company, 1));
        const review::ReviewRequest changed{.input = csv({u"2026-06-01,Oak,95,K-205"_s, held}), .revises = 1};
        QCOMPARE(errorOf(review::reviewBatch(company.workspace(), changed).result()), ErrorCode::Refused);

        const Batch revised = company.review({u"2026-05-29,Oak,90,K-205"_s, passes, other}, 1);
        QCOMPARE(statusesOf(revised), u"held approved approved"_s);
        QVERIFY(QFile::remove(company.path(u"bank.csv"_s)));
        VERIFY_OK(release(company, 2));
        QCOMPARE(vendorsIn(company.path(u"bank.csv"_s)), u"Elm"_s);
        QCOMPARE(must(review::listReleases(company.workspace(), 2)).size(), 2);
        QCOMPARE(company.fault(), QString());
    }

    void aCorrectionCannotSlipPastADecision()
    {
        Company company;
        company.review({passes, u"2026-06-01,Elm,41.50,E-8,,,11112222"_s, u"2026-06-01,Ash,70,A-1"_s});
        VERIFY_OK(company.decide(1, Status::Rejected, true));
        VERIFY_OK(company.decide(3, Status::Rejected, true));
        const Batch revised =
            company.review({u"2026-06-02,Oak,90,K-205"_s, u"2026-06-01,Elm,41.50,E-8,,,33334444"_s,
                            u"2026-06-01,Ash,75,A-1"_s},
                           1);
        QCOMPARE(statusesOf(revised), u"held held held"_s);
        QCOMPARE(stopsOf(revised.payments[1]), u"account_changed"_s);
        QCOMPARE(stopsOf(revised.payments[2]), u"raised_amount rejected_before"_s);
    }

    void aCorrectionKeepsWhatOnlyTheModelCouldRead()
    {
        Company company;
        const auto text = [](const QString &lines) {
            return review::Input{intake::Source::fromText(u"text"_s, lines)};
        };
        must(review::reviewBatch(company.workspace(),
                                 {text(u"send five k to Cog\npay Oak $5 for glue"_s), true}));
        const Payment read{.line = 1, .date = QDate(2026, 6, 1), .vendor = u"Cog"_s, .amount = {500'000}};
        must(review::recordAgentResults(company.workspace(), 1, {.readings = {read}}));
        VERIFY_OK(company.decide(2, Status::Approved));
        VERIFY_OK(release(company, 1));
        const Batch revised = must(review::reviewBatch(
            company.workspace(), {text(u"pay Oak $6 for glue\nsend five k to Cog"_s), false, 1}));
        QCOMPARE(revised.summary.unreadable, 0);
        QCOMPARE(revised.payments.value(1).release, 1);
        QCOMPARE(company.fault(), QString());
    }

    void nothingLeavesABatchThatWasEditedInSql()
    {
        Company company;
        company.review({held});
        must(runSql(withFullRights(company.location()), u"UPDATE payments SET status = 'approved'"_s));
        QCOMPARE(errorOf(release(company, 1)), ErrorCode::Mismatch);
        QCOMPARE(
            errorOf(review::exportBatch(company.workspace(), 1, review::ExportFormat::Summary, {}).result()),
            ErrorCode::Mismatch);
    }

    void nothingLeavesABatchThatWasBroughtBackInSql()
    {
        Company company;
        company.review({passes});
        must(review::withdrawBatch(company.workspace(), 1, u"Wrong file"_s));
        must(runSql(withFullRights(company.location()), u"UPDATE batches SET withdrawn = 0"_s));
        QCOMPARE(errorOf(release(company, 1)), ErrorCode::Mismatch);
    }

    void aLargeOverlapIsAskedAbout()
    {
        Company company;
        company.review({passes, held, other});
        const auto overlap = [&](const QStringList &rows) {
            return must(review::findOverlap(company.workspace(), csv(rows)));
        };
        const QStringList corrected{passes, held, u"2026-06-01,Elm,45.10,E-8"_s};
        QCOMPARE(overlap(corrected).value().sharedLines, 2);
        QVERIFY(!overlap({passes, u"2026-06-01,Ash,1"_s, u"2026-06-01,Yew,2"_s}));
        QVERIFY(company.review(corrected).warnings.value(0).contains(u"--revises 1"));
    }
};

QTEST_GUILESS_MAIN(TestReleasing)
#include "TestReleasing.moc"
