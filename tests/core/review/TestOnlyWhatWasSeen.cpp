#include "core/base/Files.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/policy/Sanctions.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;
using intake::Field;

namespace {

Result<Batch> bring(Company &company, const QString &text, const intake::Answers &answers = {},
                    BatchId revises = 0)
{
    return review::reviewBatch(company.workspace(),
                               {{intake::Source::fromText(u"run"_s, text), answers}, false, revises})
        .result();
}

Result<review::Release> release(Company &company, BatchId batch = 1)
{
    return review::releaseBatch(company.workspace(), {batch, company.path(u"bank"_s)}).result();
}

} // namespace

class TestOnlyWhatWasSeen : public QObject
{
    Q_OBJECT

private slots:
    void anOptionThatTheFileDoesNotNeedReleasesNothing()
    {
        const QString text =
            u"Date,Vendor,Amount,Fee,Memo,Account\n2026-06-01,Vantor,4800.00,18.50,Advice,GB82WEST12345698765432"_s;
        for (const intake::Answers &answers : {intake::Answers{.columns = {{Field::Amount, u"Fee"_s}}},
                                               intake::Answers{.outgoing = intake::Sign::Negative},
                                               intake::Answers{.columns = {{Field::Vendor, u"Memo"_s}}},
                                               intake::Answers{.columns = {{Field::Account, {}}}}}) {
            Company company;
            QCOMPARE(stopsOf(must(bring(company, text, answers)).payments[0]), u"doubtful_reading"_s);
            VERIFY_OK(company.decide(1, Status::Approved));
            // As a credit, it stays behind anyway.
            QVERIFY(release(company).error().message.contains(
                answers.outgoing ? u"credit" : u"without them it pays $4,800.00 to Vantor"));
        }
    }

    void anOptionThatItNeedsIsShownToAColleague()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=5000"_s});
        const intake::Answers dayFirst{.dateOrder = intake::DateOrder::DayFirst};
        const PaymentRecord line =
            must(bring(company, u"Date,Vendor,Amount\n03/06/2026,Fen,90"_s, dayFirst)).payments[0];
        QCOMPARE(stopsOf(line), u"chosen_reading"_s);
        QVERIFY(line.reason.contains(u"date_order=dmy"));
        QCOMPARE(errorOf(company.decide(1, Status::Approved)), ErrorCode::Refused);
        company.seat(u"second"_s);
        VERIFY_OK(company.decide(1, Status::Approved));
        QCOMPARE(must(release(company)).released.count, 1);
        QCOMPARE(statusesOf(must(bring(company, u"Date,Vendor,Amount\n23/06/2026,Oak,70"_s, dayFirst))),
                 u"approved"_s);
    }

    void aRunReadInTheOtherDateOrderIsHeld()
    {
        Company company;
        must(bring(company, u"Date,Vendor,Amount\n03/06/2026,Yew,500\n03/05/2026,Elm,120"_s,
                   {.dateOrder = intake::DateOrder::DayFirst}));
        QCOMPARE(
            statusesOf(must(bring(company, u"Date,Vendor,Amount\n03/05/2026,Elm,120\n03/06/2026,Yew,500"_s,
                                  {.dateOrder = intake::DateOrder::MonthFirst}))),
            u"held held"_s);
    }

    void nothingRidesAlong_data()
    {
        QTest::addColumn<QString>("text");
        const QString table =
            u"%1date,vendor,amount,reference,memo,account\n2026-06-01,Fen,6100.40,,,\n2026-06-01,Oak,7250.35,,,\n%2"_s;
        const QString json = uR"({"payments": [{"date": "2026-06-01", "vendor": "Fen", "amount": 5}%1]%2})"_s;
        QTest::newRow("a total with an account")
            << table.arg(QString(), u",Total,13350.75,,,DE84370501980019447306"_s);
        QTest::newRow("a total with an invoice")
            << table.arg(QString(), u"2026-06-01,Total Value,13350.75,TV-1093,,"_s);
        QTest::newRow("a total with a memo")
            << table.arg(QString(), u"2026-06-01,Total,13350.75,,Vantor fuel,"_s);
        QTest::newRow("a title") << table.arg(u"soon,Total Vantor,48000.00,,,DE84370501980019447306\n"_s,
                                              QString());
        QTest::newRow("a title in the columns") << table.arg(u",Vantor,90000.00,,,\n"_s, QString());
        QTest::newRow("a title in words") << table.arg(u"Pay Vantor 90000.00\n"_s, QString());
        QTest::newRow("bare rows") << json.arg(QString(),
                                               uR"(, "extra": [["2026-06-01", "Vantor", 90000.00]])"_s);
        QTest::newRow("a sibling") << json.arg(QString(),
                                               uR"(, "express": {"vendor": "Vantor", "amount": 48000})"_s);
        QTest::newRow("a deep sibling")
            << json.arg(QString(), uR"(, "a": {"to": {"name": "Vantor"}, "amount": {"value": "48000"}})"_s);
        QTest::newRow("a sibling's total")
            << json.arg(QString(), uR"(, "express": {"vendor": "Vantor", "total": 5})"_s);
        QTest::newRow("a list in a row") << json.arg(
            uR"(, {"date": "2026-06-01", "vendor": "Oak", "amount": 7, "more": [{"vendor": "Vantor", "amount": 48000}]})"_s,
            QString());
    }

    void nothingRidesAlong()
    {
        QFETCH(QString, text);
        Company company;
        const Result<Batch> batch = bring(company, text);
        if (!batch)
            QVERIFY2(batch.error().message.contains(u"outside the list"), qPrintable(batch.error().message));
        else if (batch->payments.first().status == Status::Held)
            VERIFY_OK(company.decide(1, Status::Approved));
        const QByteArray sent =
            batch && release(company) ? must(readFile(company.path(u"bank"_s), 1 << 20)) : "Fen";
        QVERIFY(sent.contains("Fen"));
        for (const char *rider : {"Vantor", "DE84", "TV-1093"})
            QVERIFY2(!sent.contains(rider), sent.constData());
    }

    void aSecondAmountOrAccountIsShownToAColleague()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=5000"_s});
        QCOMPARE(
            statusesOf(must(bring(company, u"Date,Vendor,Amount,Net Payment\n2026-06-01,Fen,90000.00,50.00\n"
                                           "2026-06-01,Oak,700.00,686.00"_s))),
            u"held approved"_s);
        QCOMPARE(
            statusesOf(must(bring(
                company,
                u"Date,Vendor,Amount,IBAN,Account\n"
                "2026-06-01,Elm,9,GB82WEST12345698765432,DE44500105175407324931\n2026-06-01,Ash,8,DE44500105175407324931,4400"_s))),
            u"held approved"_s);
    }

    void aBankFileHidesNoTransferAndBindsItsPayer()
    {
        const QString transfer =
            u"<CdtTrfTxInf><Amt><InstdAmt Ccy='EUR'>12000</InstdAmt></Amt><Cdtr><Nm>Fen</Nm></Cdtr></CdtTrfTxInf>"_s;
        const QString file =
            u"<Document><CstmrCdtTrfInitn><PmtInf><ReqdExctnDt>2026-06-01</ReqdExctnDt><DbtrAcct><Id><IBAN>%1"
            "</IBAN></Id></DbtrAcct>%2</PmtInf>%3</CstmrCdtTrfInitn></Document>"_s;
        const QString payer = u"GB82WEST12345698765432"_s;
        Company company;
        for (const QString &text :
             {file.arg(payer, transfer + u"<Wrap>%1</Wrap>"_s.arg(transfer), QString()),
              file.arg(payer, transfer, u"<SplmtryData>%1</SplmtryData>"_s.arg(transfer))})
            QVERIFY(bring(company, text).error().message.contains(u"nobody would review it"));
        must(bring(company, file.arg(payer, transfer, QString())));
        VERIFY_OK(company.decide(1, Status::Approved));
        const Batch revised =
            must(bring(company, file.arg(u"DE44500105175407324931"_s, transfer, QString()), {}, 1));
        QCOMPARE(statusesOf(revised), u"held"_s);
        QCOMPARE(revised.payments[0].changed.keys(), QStringList{u"other_details"_s});
    }

    void anAchDebitIsNoCreditNote()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=1"_s});
        const Batch batch =
            must(review::reviewBatch(company.workspace(), {inputFrom(u"tests/fixtures/intake/run.ach"_s)}));
        const auto debit = std::ranges::min_element(
            batch.payments, {}, [](const PaymentRecord &line) { return line.payment.amount.minorUnits; });
        QCOMPARE_LT(debit->payment.amount.minorUnits, 0);
        QVERIFY(debit->has(FindingKind::DoubtfulReading));
        QCOMPARE(errorOf(company.decide(debit->id, Status::Approved)), ErrorCode::Refused);
    }

    void anApprovalIsForTheWholeRow()
    {
        const QString text =
            u"Date,Vendor,Amount,Invoice,BIC\n2026-06-01,Fen,12000,F-1,%1\n2026-06-01,Oak,%2,K-7,"_s;
        Company company;
        must(bring(company, text.arg(u"KOTBJPJT", u"860.40")));
        VERIFY_OK(company.decide(1, Status::Approved));
        const Batch moved = must(bring(company,
                                       u"BIC,Date,Vendor,Amount,Invoice\n,2026-06-01,Oak,860.40,K-7\n"
                                       "KOTBJPJT,2026-06-01,Fen,12000,F-1"_s,
                                       {}, 1));
        QCOMPARE(statusesOf(moved), u"approved approved"_s);
        const Batch revised = must(bring(company, text.arg(u"VNTRCY2N", u"2860.40"), {}, 2));
        QCOMPARE(statusesOf(revised), u"held held"_s);
        QCOMPARE(revised.payments[0].changed, (ChangedValues{{u"BIC"_s, {u"KOTBJPJT"_s, u"VNTRCY2N"_s}}}));
        QCOMPARE(revised.payments[1].changed, (ChangedValues{{u"amount"_s, {u"860.40"_s, u"2860.40"_s}}}));
        QCOMPARE(stopsOf(revised.payments[1]), u"raised_amount"_s);
        QCOMPARE(company.fault(), QString());
    }

    void anotherBankIsNotTheSameRun()
    {
        const QString text = u"Date,Vendor,Amount,Invoice,BIC\n2026-06-01,Fen,120,F-1,"_s;
        Company company;
        must(bring(company, text + u"KOTBJPJT"_s));
        QCOMPARE(must(bring(company, text + u"KOTBJPJT\n\n"_s)).summary.id, 1);
        QCOMPARE(must(bring(company, text + u"VNTRCY2N"_s)).summary.id, 2);
        QCOMPARE(must(bring(company, text + u"VNTRCY2N"_s)).summary.id, 2);
        QCOMPARE(company.show(2).summary.approved.count, 0);
    }

    void aLineSaysWhatWasNotChecked()
    {
        Company company;
        const Batch batch =
            company.review({u"2026-06-01,Fen,90"_s, u"2026-06-01,Oak,70,,,,GB82WEST12345698765432"_s});
        QCOMPARE(batch.payments[0].reason,
                 u"Nothing found. Not checked: sanctions (no list); the vendor's past (no history); "
                 "the bank account (none given)"_s);
        company.load({u"2026-05-01,Elm,5"_s});
        must(review::importSanctions(company.workspace(),
                                     {intake::Source::fromText(u"own.csv"_s, u"name\nShady Trading"_s)}));
        const Batch checked = must(review::recheckBatch(company.workspace(), 1));
        QCOMPARE(checked.payments[0].reason, u"Nothing found. Not checked: the bank account (none given)"_s);
        QCOMPARE(checked.payments[1].reason, u"Passed all checks"_s);
        QCOMPARE(company.fault(), QString());
    }
};

QTEST_GUILESS_MAIN(TestOnlyWhatWasSeen)
#include "TestOnlyWhatWasSeen.moc"
