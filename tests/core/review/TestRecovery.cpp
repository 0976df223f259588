#include "core/reports/VendorLetter.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/recovery/Recovery.h"
#include "tests/support/company/PayingCompany.h"

using namespace countersign;
using namespace countersign::test;

namespace {

Result<RecoveryCase> follow(Company &company, PaymentId id, RecoveryCase::State state,
                            const QString &amount = {}, PaymentId credit = 0)
{
    return review::followRecovery(company.workspace(), {id, state, u"Spoke to them"_s, amount, credit})
        .result();
}

} // namespace

class TestRecovery : public QObject
{
    Q_OBJECT

private slots:
    void aDuplicateThatIsImportedAgainKeepsItsCase()
    {
        PayingCompany company;
        company.releaseUsualRun();
        company.hear(usualTransfers());
        Transfer again = usualTransfers().first();
        again.day = u"2026-06-03"_s;
        const auto duplicateIn = [&] {
            return must(review::scanHistory(company.workspace())).duplicates.value(0).duplicate.id;
        };
        company.hear({again});
        must(follow(company, duplicateIn(), RecoveryCase::Recovered, again.amount));
        must(review::undoImport(company.workspace(), 2, u"Wrong file"_s));
        company.hear({again});
        QVERIFY(
            !follow(company, duplicateIn() != 0 ? duplicateIn() : 8, RecoveryCase::Recovered, again.amount));
        QCOMPARE(must(review::listRecoveries(company.workspace())).recovered.toProse(), u"€310.40");
    }

    void noMoreComesBackThanWasPaid()
    {
        using enum RecoveryCase::State;
        Company company;
        company.load({u"2026-04-01,Fen,310,F-771"_s, u"2026-04-20,Fen,310,F-771"_s,
                      u"2026-04-21,Oak,45,K-9"_s, u"2026-05-02,Fen,-100,C-5"_s});
        QCOMPARE(errorOf(follow(company, 1, Open)), ErrorCode::Refused);
        QCOMPARE(errorOf(follow(company, 3, Open)), ErrorCode::Refused);
        const RecoveryCase opened = must(follow(company, 2, Open));
        const QString letter = reports::letterToVendor(opened);
        QVERIFY2(letter.contains(u"2026-04-01") && letter.contains(u"2026-04-20") &&
                     letter.count(u"F-771") == 2,
                 qPrintable(letter));
        QCOMPARE(idsOf(must(review::creditsFor(company.workspace(), opened))), QList<PaymentId>{4});

        QCOMPARE(errorOf(follow(company, 2, Recovered, u"310.01"_s)), ErrorCode::Refused);
        QCOMPARE(errorOf(follow(company, 2, Recovered, u"-5"_s)), ErrorCode::Usage);
        QCOMPARE(errorOf(follow(company, 2, Recovered, u"200"_s, 4)), ErrorCode::Refused);
        must(follow(company, 2, Recovered, u"100"_s, 4));
        QCOMPARE(errorOf(follow(company, 2, Recovered, u"100"_s)), ErrorCode::AlreadyDecided);
        must(follow(company, 2, Open));
        QCOMPARE(errorOf(follow(company, 2, Recovered, u"211"_s)), ErrorCode::Refused);
        must(follow(company, 2, Recovered, u"210"_s));
        QCOMPARE(must(review::overview(company.workspace(), {})).recovered.totals.toProse(), u"$310.00");
        QVERIFY(must(review::scanHistory(company.workspace())).recoverable.sums().isEmpty());
        QCOMPARE(company.fault(), u"");
    }

    void whatWasRejectedAndPaidIsRecoveredAndNotStopped()
    {
        PayingCompany company;
        company.releaseUsualRun();
        company.hear(usualTransfers());
        Transfer again = usualTransfers().first();
        std::tie(again.id, again.day) = std::pair(u"T-301"_s, u"2026-06-09"_s);
        const PaymentId rejected =
            must(review::reviewBatch(company.workspace(), {pain001({again})})).payments.first().id;
        QCOMPARE(must(review::overview(company.workspace(), {})).stopped.count, 1);
        company.hear({again});
        must(follow(company, rejected, RecoveryCase::Recovered, again.amount));
        const Overview overview = must(review::overview(company.workspace(), {}));
        QCOMPARE((QList{overview.stopped.count, overview.paidAnyway.count, overview.recovered.count}),
                 (QList{0, 1, 1}));
        const PeriodLog log = must(review::openLog(company.workspace(), {}, 0)).log;
        QCOMPARE(std::pair(log.stopped, log.paidAnyway), std::pair(overview.stopped, overview.paidAnyway));
        QCOMPARE(log.stoppedFor(Cause::Duplicate).count, 0);
        QVERIFY(log.countsInWords().contains(u"Rejected, but paid anyway: 1 payment"));
    }
};

QTEST_GUILESS_MAIN(TestRecovery)
#include "TestRecovery.moc"
