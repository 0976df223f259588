#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/reports/BatchJson.h"
#include "core/review/Sample.h"
#include "core/review/outputs/Exporting.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

Result<Json> exported(Company &company, review::ExportFormat format)
{
    CS_LET(file, review::exportBatch(company.workspace(), 1, format, company.path(u"log.json"_s)).result());
    CS_LET(bytes, readFile(company.path(u"log.json"_s), 1 << 24));
    // The full record goes straight to its file.
    return format == review::ExportFormat::Full || bytes == file.bytes ? Json::parse(bytes.toStdString())
                                                                       : Json();
}

} // namespace

class TestReviewing : public QObject
{
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        Company company;
        const Batch batch = must(review::reviewSample(company.workspace()));
        QCOMPARE(statusesOf(batch), u"rejected approved rejected held"_s);
        QCOMPARE(batch.payments[0].reason, u"Duplicate payment to Staples for $500.00 on 2025-04-15"_s);
        QCOMPARE(errorOf(exported(company, review::ExportFormat::Summary)), ErrorCode::Refused);
        QVERIFY(!QFileInfo::exists(company.path(u"log.json"_s)));

        company.seat(u"second"_s);
        QCOMPARE(company.decide(batch.payments[3].id, Status::Approved).value().officer, u"second"_s);
        Json summary = exported(company, review::ExportFormat::Summary).value();
        QCOMPARE(
            toBytes(summary["transactions"][3]),
            R"({"vendor":"Initech","amount":9999.0,"memo":"Urgent request","status":"approved","reason":"Checked with the vendor"})");
        summary.erase("transactions");
        QCOMPARE(
            toBytes(summary),
            R"({"total_transactions":4,"approved_count":2,"rejected_count":2,"summary_generated_time":"2026-06-01T09:30:00Z"})");
        QCOMPARE(textAt(exported(company, review::ExportFormat::Full).value(), "review"),
                 u"single reviewer"_s);
    }

    void theSamePaymentsAgainShowTheirBatch()
    {
        Company company;
        company.review({u"2026-06-01,Fen,12000"_s, u"2026-06-01,Oak,5"_s});
        const Batch again = company.review({u"2026-06-01,Oak,5.00"_s, u"2026-06-01,Fen,12000"_s});
        QCOMPARE(again.summary.id, 1);
        QCOMPARE(again.warnings.size(), 1);
        QCOMPARE(must(review::listBatches(company.workspace())).size(), 1);
    }

    void theQuickJsonIsTheSameJson()
    {
        Company company;
        QStringList rows{u"2026-06-01,\"Fen \"\"q\"\" \\ \x7f\",12000,Ü-1,2026-05-01,株 😀\tx"_s};
        for (int line = 0; line < 600; ++line)
            rows << u"2026-06-01,Oak,%1"_s.arg(line - 3);
        for (const Batch &batch : {company.review(rows), Batch()}) {
            Json whole = reports::toJson(batch);
            for (Json &payment : whole["payments"])
                payment["invoices"] = payment["id"] == 1 ? Json::array({7}) : Json::array();
            QVERIFY(sameValue(Json::parse(reports::toJsonText(batch, {{1, {7}}}).toStdString()), whole));
        }
    }

    void countsAndTotalsAreTheSameEverywhere()
    {
        Company company;
        const Batch batch =
            company.review({u"2026-06-01,Fen,12000.10"_s, u"2026-02-30,Fen,5"_s, u"2026-06-01,Oak,-0.15"_s,
                            u"2026-06-01,Oak,700,,,,,JPY"_s, u"2026-06-01,Elm,0"_s});
        QCOMPARE(batch.unreadable.value(0).line, 3);
        for (const BatchSummary &summary :
             {batch.summary, company.show(1).summary, must(review::listBatches(company.workspace()))[0]}) {
            QCOMPARE(summary.readable.totals.toProse(), u"JPY 700 + $11,999.95"_s);
            QCOMPARE((QList{summary.approved.count, summary.held.count, summary.releasable.count,
                            summary.unreadable}),
                     (QList{3, 1, 3, 1}));
        }
    }

    void theSummaryNamesOtherCurrenciesAndWarnsOfUnreadableRows()
    {
        Company company;
        company.review({u"2026-06-01,Fen,19.99,,,,,EUR"_s, u"2026-02-30,Fen,5"_s});
        const review::Export summary =
            must(review::exportBatch(company.workspace(), 1, review::ExportFormat::Summary, {}));
        QVERIFY(summary.bytes.contains("\"amount\": 19.99,") && summary.bytes.contains("(none given) (EUR)"));
        QVERIFY(summary.warnings.value(0).contains(u"line 3"));
    }

    void aLaterDecisionSupersedesTheExport()
    {
        Company company;
        company.review({u"2026-06-01,Fen,5"_s});
        VERIFY_OK(exported(company, review::ExportFormat::Summary));
        QVERIFY(!company.show(1).summary.superseded);
        VERIFY_OK(company.decide(1, Status::Rejected, true));
        QVERIFY(company.show(1).summary.superseded);
        VERIFY_OK(exported(company, review::ExportFormat::Summary));
        QVERIFY(!company.show(1).summary.superseded);
    }

    void anExportNeverOverwritesTheWorkspace()
    {
        SKIP_ON_SERVER();
        Company company;
        company.review({u"2026-06-01,Fen,5"_s});
        QCOMPARE(errorOf(review::exportBatch(company.workspace(), 1, review::ExportFormat::Full,
                                             company.location())
                             .result()),
                 ErrorCode::Refused);
    }

    void cancellingStoresNothing()
    {
        Company company;
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(
            errorOf(review::reviewBatch(company.workspace(), {csv({u"2026-06-01,Fen,5"_s})}, stop.get_token())
                        .result()),
            ErrorCode::Cancelled);
        QVERIFY(must(review::listBatches(company.workspace())).isEmpty());
    }

    void searchTakesItsTextLiterally()
    {
        Company company;
        company.load({u"2026-06-01,MÜLLER AG,5,,,100% cotton"_s, u"2026-06-01,Fen,1250.50,,,1000 nails"_s});
        for (const auto &[text, id] : {std::pair(u"müller"_s, 1), {u"0%"_s, 1}, {u"1,250.5"_s, 2}}) {
            const QList<PaymentRecord> found = must(review::searchPayments(company.workspace(), {text}));
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].id, id);
        }
    }
};

QTEST_GUILESS_MAIN(TestReviewing)
#include "TestReviewing.moc"
