#include "tests/support/company/Company.h"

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
        Company company;
        company.review({large, small});
        QCOMPARE(errorOf(review::decide(company.workspace(), {{1}, Status::Approved, u" "_s}).result()),
                 ErrorCode::Usage);
        QCOMPARE(errorOf(company.decide(9, Status::Approved)), ErrorCode::NotFound);
        QCOMPARE(errorOf(review::decide(company.workspace(), {{1, 2}, Status::Rejected, u"No"_s}).result()),
                 ErrorCode::AlreadyDecided);
        QCOMPARE(statusesOf(company.show(1)), u"held approved"_s);
    }

    void aWrongClickIsUndoneAndBothStayVisible()
    {
        Company company;
        company.review({large});
        VERIFY_OK(company.decide(1, Status::Approved));
        VERIFY_OK(company.decide(1, Status::Held, true));
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"held"_s);
        const QList<Step> trail = must(review::paymentTrail(company.workspace(), 1));
        QCOMPARE(trail.size(), 3);
        QCOMPARE(trail[1].text, u"Approved: Checked with the vendor"_s);
        QCOMPARE(company.fault(), QString());
    }

    void aDecisionOnStaleFindingsIsRefused()
    {
        Company company;
        const PaymentRecord shown = company.review({large}).payments[0];
        company.load({u"2026-04-13,Fen,12000,F-771"_s});
        must(review::recheckBatch(company.workspace(), 1));
        const review::Decision decision{{1}, Status::Approved, u"Fine"_s, false, {{1, shown.verdict}}};
        QCOMPARE(errorOf(review::decide(company.workspace(), decision).result()), ErrorCode::AlreadyDecided);
    }

    void rejectingAnOriginalReopensItsDuplicates()
    {
        Company company;
        QCOMPARE(statusesOf(company.review({small, small, small})), u"approved rejected rejected"_s);
        VERIFY_OK(company.decide(1, Status::Rejected, true));
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"rejected held held"_s);
        QCOMPARE(company.payment(3).findings[0].related, QList<PaymentId>{2});
    }

    void overrulingMeetsWhatWasApprovedMeanwhile()
    {
        Company company;
        company.review({small});
        VERIFY_OK(company.decide(1, Status::Rejected, true));
        QCOMPARE(stopsOf(company.review({u"2026-06-03,Oak,90,K-205"_s}).payments[0]), u"rejected_before"_s);
        VERIFY_OK(company.decide(2, Status::Approved));
        const PaymentRecord revived = company.decide(1, Status::Approved, true).value();
        QCOMPARE(revived.status, Status::Held);
        QCOMPARE(revived.findings[0].related, QList<PaymentId>{2});
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"held"_s);
        QCOMPARE(company.decide(1, Status::Approved).value().status, Status::Approved);
    }

    void anOverruledDuplicateStaysApproved()
    {
        Company company;
        company.review({small, small});
        QCOMPARE(company.decide(2, Status::Approved, true).value().status, Status::Approved);
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"approved approved"_s);
    }

    void withdrawnAndReturnedPaymentsAreNoOriginals()
    {
        Company company;
        company.review({small});
        QCOMPARE(statusesOf(company.review({u"2026-06-02,Oak,90,K-205"_s})), u"rejected"_s);
        must(review::withdrawBatch(company.workspace(), 1, u"Wrong file"_s));
        QCOMPARE(statusesOf(company.show(2)), u"held"_s);
        QCOMPARE(errorOf(company.decide(1, Status::Rejected, true)), ErrorCode::Refused);
        QCOMPARE(errorOf(review::markReturned(company.workspace(), 2, u"Closed"_s).result()),
                 ErrorCode::Refused);
        VERIFY_OK(company.decide(2, Status::Approved));
        must(review::markReturned(company.workspace(), 2, u"Account closed"_s));
        QCOMPARE(statusesOf(company.review({u"2026-06-09,Oak,90,K-205"_s})), u"approved"_s);
        QCOMPARE(company.fault(), QString());
    }

    void acceptingTheRulesClearsNothingElse()
    {
        Company company;
        const Batch waiting =
            must(review::reviewBatch(company.workspace(), {csv({large, small, small}), true}));
        QCOMPARE(statusesOf(waiting), u"held held rejected"_s);
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"held held rejected"_s);
        const Batch accepted = must(review::acceptRules(company.workspace(), 1, u"The bank closes"_s));
        QCOMPARE(statusesOf(accepted), u"held approved rejected"_s);
        QCOMPARE(stopsOf(accepted.payments[0]), u"over_limit"_s);
    }
};

QTEST_GUILESS_MAIN(TestDeciding)
#include "TestDeciding.moc"
