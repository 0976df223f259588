#include "core/review/policy/PolicyExceptions.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

class TestPolicies : public QObject
{
    Q_OBJECT

private slots:
    void fourEyesNeedSomeoneElse_data()
    {
        QTest::addColumn<PaymentId>("id");
        QTest::newRow("above the figure") << PaymentId(2);
        QTest::newRow("an overruled rejection") << PaymentId(3);
        QTest::newRow("a changed account") << PaymentId(4);
    }

    void fourEyesNeedSomeoneElse()
    {
        QFETCH(PaymentId, id);
        Company company;
        company.load({u"2026-05-18,Fen,90,F-771,,,11112222"_s});
        company.setPolicy({u"four_eyes_above=500"_s});
        const Batch batch = company.review({u"2026-06-01,Oak,500.01"_s, u"2026-06-01,Fen,90,F-771"_s,
                                            u"2026-06-01,Fen,7,,,,33334444"_s, u"2026-06-01,Elm,500"_s});
        QCOMPARE(statusesOf(batch), u"held rejected held approved"_s);
        QCOMPARE(errorOf(company.decide(id, Status::Approved, true)), ErrorCode::Refused);
        company.seat(u"second"_s);
        QCOMPARE(company.decide(id, Status::Approved, true).value().status, Status::Approved);
    }

    void fourEyesCannotBeWalkedAround()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=500"_s});
        const QStringList rows{u"2026-06-01,Oak,900"_s, u"2026-06-01,Fen,90,F-771"_s,
                               u"2026-06-01,Fen,90,F-771"_s};
        company.review(rows);
        QVERIFY(must(review::markReturned(company.workspace(), 2, u"Sent back"_s)));
        VERIFY_OK(company.decide(3, Status::Held, true));
        QCOMPARE(errorOf(company.decide(3, Status::Approved)), ErrorCode::Refused);
        QCOMPARE(company.fault(), QString());

        company.seat(u"second"_s);
        const Batch revised = company.review(rows + QStringList{u"2026-06-01,Elm,5"_s}, 1);
        company.seat(u"first"_s);
        QCOMPARE(errorOf(company.decide(revised.payments[0].id, Status::Approved)), ErrorCode::Refused);
        VERIFY_OK(company.decide(revised.payments[0].id, Status::Rejected));
    }

    void looseningTakesTwoPeople()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=500"_s});
        QCOMPARE(company.setPolicy({u"vague_memo_from=800"_s}).version, 2);
        company.setPolicy({u"four_eyes_above=off"_s});
        const review::PolicyState proposed = company.setPolicy({u"four_eyes_above=off"_s});
        QVERIFY(proposed.policy.fourEyesAbove.has_value());
        QCOMPARE(proposed.proposed->proposedBy, u"first"_s);
        company.seat(u"second"_s);
        const review::PolicyState agreed = company.setPolicy({u"four_eyes_above=off"_s});
        QVERIFY(!agreed.policy.fourEyesAbove && !agreed.proposed);
    }

    void anExceptionIsNarrowAndExpires()
    {
        Company company;
        company.review({u"2026-06-01,Fen,12000,F-100"_s});
        must(review::expectFinding(company.workspace(),
                                   {1, FindingKind::OverLimit, u"Framework contract"_s, 30}));
        const Batch batch =
            company.review({u"2026-06-15,Fen,11500,F-355"_s, u"2026-06-15,Fen,12000.01,F-790"_s,
                            u"2026-06-15,Oak,11000"_s, u"2026-06-15,Fen,12000,F-100"_s});
        QCOMPARE(statusesOf(batch), u"approved held held rejected"_s);
        QVERIFY(batch.payments[0].findings[0].message.text().contains(u"expected by first until 2026-07-01"));
        company.advanceClock(31);
        QVERIFY(must(review::listExceptions(company.workspace())).isEmpty());
        QCOMPARE(company.review({u"2026-07-02,Fen,11200,F-920"_s}).payments[0].status, Status::Held);
    }

    void anExpectedRepeatCanBeRevoked()
    {
        Company company;
        company.load({u"2026-04-01,Fen,200,PLAN-77"_s});
        const PaymentId second = company.review({u"2026-05-01,Fen,200,PLAN-77"_s}).payments[0].id;
        must(review::expectFinding(company.workspace(),
                                   {second, FindingKind::PossibleDuplicate, u"A plan"_s}));
        const PolicyException expected = must(review::listExceptions(company.workspace())).first();
        const Batch third =
            company.review({u"2026-06-01,Fen,200,PLAN-77"_s, u"2026-06-01,Fen,200,PLAN-77"_s});
        QCOMPARE(third.payments[0].status, Status::Approved);
        QCOMPARE_NE(third.payments[1].status, Status::Approved);
        QCOMPARE(statusesOf(company.review({u"2026-06-02,Fen,200,PLAN-77"_s})), u"held"_s);
        must(review::revokeException(company.workspace(), expected.id, u"The plan ended"_s));
        QCOMPARE(must(review::recheckBatch(company.workspace(), 2)).payments[0].status, Status::Held);
    }

    void aPolicyIsTriedWithoutBeingSaved()
    {
        Company company;
        company.review(
            {u"2026-06-01,Fen,12000"_s, u"2026-06-01,Oak,1500,,,Misc"_s, u"2026-06-01,Elm,4200,,,Paint"_s});
        const review::PolicyTrial trial = must(review::tryPolicy(
            company.workspace(), {{u"amount_limit"_s, u"4000"_s}, {u"vague_memo_from"_s, u"2000"_s}}));
        QCOMPARE((QList{trial.lines, trial.stoppedNow, trial.stoppedThen}), (QList{3, 2, 2}));
        QCOMPARE(trial.newlyStopped.value(0).id, 3);
        QCOMPARE(trial.newlyPassed.value(0).id, 2);
        QCOMPARE(must(review::showPolicy(company.workspace())).version, 0);
    }
};

QTEST_GUILESS_MAIN(TestPolicies)
#include "TestPolicies.moc"
