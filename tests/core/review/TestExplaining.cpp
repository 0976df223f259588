#include "core/base/Json.h"
#include "core/review/log/Explaining.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

Batch reviewOrders(Company &company)
{
    const QString text =
        u"Run of June\n\nVendor;Amount;Date;Order no;Cost centre;Entered by\nAlder;12000.50;2026-06-02;PO-4411;<b>K7</b>;=mk\nBirch;20.00;2026-06-02;PO-4412;K8;mk\n"_s;
    return must(
        review::reviewBatch(company.workspace(), {{intake::Source::fromText(u"orders.csv"_s, text)}}));
}

QString resultOf(const Json &explanation, const char *kind)
{
    for (const Json &check : explanation["checks"]) {
        if (check["kind"] == kind)
            return textAt(check, "result");
    }
    return {};
}

Json explained(Company &company, PaymentId id)
{
    return reports::toJson(must(review::explainPayment(company.workspace(), id)));
}

} // namespace

class TestExplaining : public QObject
{
    Q_OBJECT

private slots:
    void showsTheWholeRowEachCheckAndTheTrail()
    {
        Company company;
        reviewOrders(company);
        must(company.decide(1, Status::Approved));
        const Json why = explained(company, 1);
        QCOMPARE(toBytes(why["source_row"]),
                 R"({"Vendor":"Alder","Amount":"12000.50","Date":"2026-06-02","Order no":"PO-4411",)"
                 R"("Cost centre":"<b>K7</b>","Entered by":"=mk"})");
        QCOMPARE(resultOf(why, "over_limit"), u"found"_s);
        QCOMPARE(resultOf(why, "near_limit"), u"passed"_s);
        for (const char *blind : {"vague_memo", "sanctions", "unusual_vendor", "unusual_amount", "country",
                                  "account_changed", "staff_account", "model_concern"})
            QCOMPARE(resultOf(why, blind), u"not_run"_s);
        QCOMPARE(textAt(why["events"].back(), "text"), u"Approved: Checked with the vendor"_s);
        QCOMPARE(must(review::otherColumnsOf(company.workspace(), company.payment(2))).value(0).text,
                 u"PO-4412"_s);
    }

    void aCheckThatCameLaterDidNotPassWhatHadLeft()
    {
        Company company;
        reviewOrders(company);
        must(review::releaseBatch(company.workspace(), {1, company.path(u"bank.csv"_s)}));
        company.setPolicy({u"four_eyes_above=5"_s});
        QCOMPARE(resultOf(explained(company, 2), "second_approval"), u"not_run"_s);
    }

    void historyWasNeverChecked()
    {
        Company company;
        company.load({u"2026-05-04,Alder,100.10,A1"_s});
        QCOMPARE(resultOf(explained(company, 1), "duplicate"), u"not_run"_s);
        QCOMPARE(errorOf(review::explainPayment(company.workspace(), 2).result()), ErrorCode::NotFound);
    }
};

QTEST_GUILESS_MAIN(TestExplaining)
#include "TestExplaining.moc"
