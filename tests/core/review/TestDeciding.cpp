#include "tests/support/desk/Desk.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString large = u"2026-06-01,Fen,12000,F-771"_s;
const QString small = u"2026-06-01,Oak,90,K-205"_s;

} // namespace

class TestDeciding : public QObject
{
    Q_OBJECT

private slots:
    void aDecisionNeedsAReasonAndAHeldPayment()
    {
        Desk desk;
        desk.review({large, small});
        QCOMPARE(errorOf(review::decide(desk.workspace(), {{1}, Status::Approved, u" "_s}).result()),
                 ErrorCode::Usage);
        QCOMPARE(errorOf(desk.decide(9, Status::Approved)), ErrorCode::NotFound);
        QCOMPARE(errorOf(review::decide(desk.workspace(), {{1, 2}, Status::Rejected, u"No"_s}).result()),
                 ErrorCode::AlreadyDecided);
        QCOMPARE(statusesOf(desk.show(1)), u"held approved"_s);
    }

    void aWrongClickIsUndoneAndBothStayVisible()
    {
        Desk desk;
        desk.review({large});
        VERIFY_OK(desk.decide(1, Status::Approved));
        VERIFY_OK(desk.decide(1, Status::Held, true));
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"held"_s);
        const QList<review::Step> trail = must(review::paymentTrail(desk.workspace(), 1));
        QCOMPARE(trail.size(), 3);
        QCOMPARE(trail[1].text, u"Approved: Checked with the vendor"_s);
        QCOMPARE(desk.fault(), QString());
    }

    void aDecisionOnStaleFindingsIsRefused()
    {
        Desk desk;
        const PaymentRecord shown = desk.review({large}).payments[0];
        desk.load({u"2026-04-13,Fen,12000,F-771"_s});
        must(review::recheckBatch(desk.workspace(), 1));
        const review::Decision decision{{1}, Status::Approved, u"Fine"_s, false, {{1, shown.verdict}}};
        QCOMPARE(errorOf(review::decide(desk.workspace(), decision).result()), ErrorCode::AlreadyDecided);
    }

    void rejectingAnOriginalReopensItsDuplicates()
    {
        Desk desk;
        QCOMPARE(statusesOf(desk.review({small, small, small})), u"approved rejected rejected"_s);
        VERIFY_OK(desk.decide(1, Status::Rejected, true));
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"rejected held held"_s);
        QCOMPARE(desk.payment(3).findings[0].related, QList<PaymentId>{2});
    }

    void overrulingMeetsWhatWasApprovedMeanwhile()
    {
        Desk desk;
        desk.review({small});
        VERIFY_OK(desk.decide(1, Status::Rejected, true));
        QCOMPARE(statusesOf(desk.review({u"2026-06-03,Oak,90,K-205"_s})), u"approved"_s);
        const PaymentRecord revived = desk.decide(1, Status::Approved, true).value();
        QCOMPARE(revived.status, Status::Held);
        QCOMPARE(revived.findings[0].related, QList<PaymentId>{2});
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"held"_s);
        QCOMPARE(desk.decide(1, Status::Approved).value().status, Status::Approved);
    }

    void anOverruledDuplicateStaysApproved()
    {
        Desk desk;
        desk.review({small, small});
        QCOMPARE(desk.decide(2, Status::Approved, true).value().status, Status::Approved);
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"approved approved"_s);
    }

    void withdrawnAndReturnedPaymentsAreNoOriginals()
    {
        Desk desk;
        desk.review({small});
        QCOMPARE(statusesOf(desk.review({u"2026-06-02,Oak,90,K-205"_s})), u"rejected"_s);
        must(review::withdrawBatch(desk.workspace(), 1, u"Wrong file"_s));
        QCOMPARE(statusesOf(desk.show(2)), u"held"_s);
        QCOMPARE(errorOf(desk.decide(1, Status::Rejected, true)), ErrorCode::Refused);
        QCOMPARE(errorOf(review::markReturned(desk.workspace(), 2, u"Closed"_s).result()),
                 ErrorCode::Refused);
        VERIFY_OK(desk.decide(2, Status::Approved));
        must(review::markReturned(desk.workspace(), 2, u"Account closed"_s));
        QCOMPARE(statusesOf(desk.review({u"2026-06-09,Oak,90,K-205"_s})), u"approved"_s);
        QCOMPARE(desk.fault(), QString());
    }

    void acceptingTheRulesClearsNothingElse()
    {
        Desk desk;
        const Batch waiting = must(review::reviewBatch(desk.workspace(), {csv({large, small, small}), true}));
        QCOMPARE(statusesOf(waiting), u"held held rejected"_s);
        QCOMPARE(statusesOf(must(review::recheckBatch(desk.workspace(), 1))), u"held held rejected"_s);
        const Batch accepted = must(review::acceptRules(desk.workspace(), 1, u"The bank closes"_s));
        QCOMPARE(statusesOf(accepted), u"held approved rejected"_s);
        QCOMPARE(stopsOf(accepted.payments[0]), u"over_limit"_s);
    }
};

QTEST_GUILESS_MAIN(TestDeciding)
#include "TestDeciding.moc"
