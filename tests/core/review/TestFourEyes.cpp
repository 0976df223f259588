#include "core/review/outputs/Releasing.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/proposals/Proposals.h"
#include "core/review/record/Backups.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString paid = u"2026-05-24,Fen,684.10,CP-40871,,,GB82WEST12345698765432"_s;
const QString again = u"2026-06-01,Fen,684.10,CP-40871"_s;
const QString elsewhere = u"2026-06-01,Fen,90,CP-77215,,,DE44500105175407324931"_s;

/// It has one row of history, which is payment 1, and four eyes.
struct Guarded : Company {
    Guarded()
    {
        load({paid});
        setPolicy({u"four_eyes_above=5000"_s});
    }

    QList<Proposal> proposals() { return must(review::listProposals(workspace())); }

    void acceptAsColleague()
    {
        seat(u"second"_s);
        must(review::acceptProposal(workspace(), proposals().first().id, u"Seen"_s));
        seat(u"first"_s);
    }
};

Result<review::ListImport> block(Company &company, const QString &names)
{
    return review::importSanctions(company.workspace(),
                                   {intake::Source::fromText(u"own.csv"_s, "name\n"_L1 + names)})
        .result();
}

} // namespace

class TestFourEyes : public QObject
{
    Q_OBJECT

private slots:
    void aReturnWaitsForAColleague()
    {
        Guarded company;
        const Proposed proposed = must(review::markReturned(company.workspace(), 1, u"It came back"_s));
        QCOMPARE(proposed->summary.text(),
                 u"Mark the payment to Fen for $684.10 on 2026-05-24 as returned by the bank"_s);
        QCOMPARE(must(review::markReturned(company.workspace(), 1, u"Really"_s))->id, proposed->id);
        QCOMPARE(errorOf(review::acceptProposal(company.workspace(), proposed->id, u"Mine"_s).result()),
                 ErrorCode::Refused);
        QVERIFY(!company.payment(1).returned);

        company.seat(u"second"_s);
        QVERIFY(!must(review::markReturned(company.workspace(), 1, u"Other words"_s)));
        QVERIFY(company.payment(1).returned);
        QCOMPARE(company.proposals().size(), 0);
        QCOMPARE(company.fault(), QString());
    }

    void aRefusedProposalCanNoLongerBeSeconded()
    {
        Guarded company;
        const EventId id = must(review::undoImport(company.workspace(), 1, u"Wrong file"_s))->id;
        company.seat(u"second"_s);
        must(review::refuseProposal(company.workspace(), id, u"It is right"_s));
        QCOMPARE(errorOf(review::acceptProposal(company.workspace(), id, u"x"_s).result()),
                 ErrorCode::NotFound);
        QCOMPARE(must(review::undoImport(company.workspace(), 1, u"After all"_s))->proposedBy, u"second"_s);
        QCOMPARE(statusesOf(company.review({again})), u"rejected"_s);
    }

    void theNeedStaysWithTheDebt()
    {
        Guarded company;
        const Batch first = company.review({again});
        must(review::undoImport(company.workspace(), 1, u"Wrong file"_s));
        company.acceptAsColleague();
        QCOMPARE(errorOf(company.decide(first.payments[0].id, Status::Approved)), ErrorCode::Refused);

        QVERIFY(!must(review::withdrawBatch(company.workspace(), first.summary.id, u"My own"_s)));
        const PaymentRecord back = company.review({u"2026-06-08,FEN LTD,684.10,CP 40871"_s}).payments[0];
        QCOMPARE(stopsOf(back), u"second_approval"_s);
        QCOMPARE(errorOf(company.decide(back.id, Status::Approved)), ErrorCode::Refused);
        company.seat(u"second"_s);
        VERIFY_OK(company.decide(back.id, Status::Approved));
        QCOMPARE(must(review::releaseBatch(company.workspace(), {back.batch, company.path(u"bank.csv"_s)}))
                     .released.count,
                 1);
        QCOMPARE(company.fault(), QString());
    }

    void aColleaguesBatchIsNotTakenAwayAlone()
    {
        Guarded company;
        const QString theirs = u"2026-06-01,Oak,417.35,OK-55102"_s;
        company.seat(u"second"_s);
        company.review({theirs});
        company.seat(u"first"_s);
        QVERIFY(must(review::withdrawBatch(company.workspace(), 1, u"x"_s)));
        company.review({u"2026-06-01,Ash,5,A-1"_s}, 1);
        QVERIFY(must(review::withdrawBatch(company.workspace(), 2, u"x"_s)));
        QCOMPARE(stopsOf(company.review({theirs + u",,,DE44500105175407324931"_s}).payments[0]),
                 u"second_approval"_s);
        QCOMPARE(company.fault(), QString());
    }

    void anImportStopsDuplicatesAtOnceAndVouchesOnlyOnceAgreed()
    {
        Guarded company;
        const review::ImportReport report =
            company.load({u"2026-05-26,Fen,17.20,CP-51000,,,DE44500105175407324931"_s});
        QCOMPARE(report.proposed.first().effects.last().text(),
                 u"Fen would be known with the account DE44500105175407324931"_s);
        const Batch batch = company.review({u"2026-06-01,Fen,17.20,CP-51000"_s, elsewhere});
        QCOMPARE(statusesOf(batch), u"rejected held"_s);
        company.acceptAsColleague();
        QCOMPARE(statusesOf(company.review({u"2026-06-02,Fen,33,CP-90112,,,DE44500105175407324931"_s})),
                 u"approved"_s);
        QCOMPARE(company.fault(), QString());
    }

    void aCreditThatCancelsAPaymentNeedsAColleague()
    {
        Guarded company;
        QCOMPARE(
            statusesOf(company.review({u"2026-05-30,Fen,-684.10,CP-40871"_s, u"2026-05-30,Fen,-12,CN-5"_s,
                                       u"2026-05-30,Oak,1"_s, u"2026-05-30,Elm,2"_s, u"2026-05-30,Ash,3"_s})),
            u"held approved approved approved approved"_s);
        QCOMPARE(statusesOf(company.review({again})), u"rejected"_s);
    }

    void aCreditThatComesFirstCancelsNothing()
    {
        Guarded company;
        company.review({u"2026-06-05,Oak,-77.13,OK-1"_s, u"2026-06-05,Elm,1"_s, u"2026-06-05,Ash,2"_s});
        QCOMPARE(statusesOf(company.review({u"2026-06-01,Oak,77.13,OK-1"_s})), u"approved"_s);
        QCOMPARE(statusesOf(company.review({u"2026-06-06,Oak,77.13,OK-1"_s})), u"rejected"_s);
    }

    void rejectingAColleaguesLineHidesNoChangeOfAccount()
    {
        Guarded company;
        company.seat(u"second"_s);
        const PaymentId theirs =
            company.review({u"2026-06-01,Oak,300,OK-1,,,GB82WEST12345698765432"_s}).payments[0].id;
        company.seat(u"first"_s);
        VERIFY_OK(company.decide(theirs, Status::Rejected, true));
        QCOMPARE(
            stopsOf(company.review({u"2026-06-02,Oak,900,Z-7788,,,DE44500105175407324931"_s}).payments[0]),
            u"second_approval"_s);
    }

    void aListGrowsAtOnceAndShrinksOnlyOnceAgreed()
    {
        Guarded company;
        QCOMPARE(must(block(company, u"Shady Trading\nGrim Freight"_s)).proposed.size(), 0);
        QCOMPARE(textsOf(must(block(company, u"Murky Holdings\nGrim Freight"_s)).proposed.first().effects),
                 QStringList{u"Shady Trading"_s});
        QCOMPARE(
            statusesOf(company.review({u"2026-06-01,Shady Trading,1"_s, u"2026-06-01,Murky Holdings,2"_s})),
            u"held held"_s);
        company.acceptAsColleague();
        QCOMPARE(
            statusesOf(company.review({u"2026-06-01,Shady Trading,3"_s, u"2026-06-01,Murky Holdings,4"_s})),
            u"approved held"_s);
        QCOMPARE(company.fault(), QString());
    }

    void anExceptionAndAWiderWindowAreProposed()
    {
        Guarded company;
        const PaymentId line = company.review({again}).payments[0].id;
        company.seat(u"second"_s);
        QVERIFY(must(review::expectFinding(company.workspace(), {line, FindingKind::Duplicate, u"Rent"_s})));
        QCOMPARE(company.setPolicy({u"duplicate_window_days=60"_s}).proposed->effects.first().text(),
                 u"duplicate_window_days from 7 to 60"_s);
        company.seat(u"first"_s);
        for (const Proposal &proposal : company.proposals())
            must(review::acceptProposal(company.workspace(), proposal.id, u"Agreed"_s));
        QCOMPARE(must(review::listExceptions(company.workspace())).size(), 1);
        QCOMPARE(must(review::showPolicy(company.workspace())).policy.duplicateWindowDays, 60);
        QCOMPARE(company.fault(), QString());
    }

    void aBackupFromBeforeFourEyesIsNotRestoredAlone()
    {
        SKIP_ON_SERVER();
        Company company;
        company.load({paid});
        const QString backup = company.path(u"backup"_s);
        must(review::backUp(company.workspace(), backup));
        company.setPolicy({u"four_eyes_above=5000"_s});
        company.leave();
        QVERIFY(must(review::restoreBackup(backup, {company.location(), u"first"_s})).proposed);
        QVERIFY(must(review::restoreBackup(backup, {company.location(), u"first"_s})).setAside.isEmpty());
        QVERIFY(!must(review::restoreBackup(backup, {company.location(), u"second"_s})).setAside.isEmpty());
    }

    void aClockThatIsPutBackRevivesNothing()
    {
        Company company;
        const PaymentId line = company.review({u"2026-06-01,Fen,12000,F-1"_s}).payments[0].id;
        must(review::expectFinding(company.workspace(), {line, FindingKind::OverLimit, u"Rent"_s, 10}));
        company.advanceClock(30);
        VERIFY_OK(company.decide(line, Status::Approved));
        company.advanceClock(-28);
        for (const QString &row : {u"2026-06-03,Fen,11000,G-77"_s, u"2026-06-03,Fen,11500,K-905"_s})
            QCOMPARE(stopsOf(company.review({row}).payments[0]), u"over_limit"_s);
        const QStringList warnings = must(review::verifyWorkspace(company.workspace())).warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.first().startsWith(u"Time runs backwards at event 5"));
    }
};

QTEST_GUILESS_MAIN(TestFourEyes)
#include "TestFourEyes.moc"
