#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

/// Five earlier payments to Fen, the largest of 150.
QStringList fensHistory()
{
    return {u"2026-01-05,Fen,110,F-1105,,,GB82WEST12345698765432"_s,
            u"2026-02-05,Fen,120,F-2260"_s,
            u"2026-03-05,Fen,130,F-3417"_s,
            u"2026-04-06,Fen,140,F-4582"_s,
            u"2026-05-05,Fen,150,F-5739"_s,
            u"2026-05-05,Oak,8000,K-1"_s,
            u"2026-05-05,Reed Builders,70,R-1,,,GB82WEST12345698765432"_s};
}

} // namespace

class TestLineChecks : public QObject
{
    Q_OBJECT

private slots:
    void aStatusColumnHoldsWhatItsFileMarks_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("open");
        QTest::addColumn<QString>("marked");
        for (const QString &words :
             {u"Status|Open|Paid"_s, u"Status|Unpaid|On hold"_s, u"Status|offen|bezahlt"_s,
              u"Zahlsperre||A"_s, u"Zahlsperre|-|*"_s, u"Statut|à payer|bloqué"_s,
              u"Estado|pendiente|pagado"_s, u"Status|open|betaald"_s, u"Paid|no|yes"_s,
              u"Status|Approved|Not approved"_s, u"Blocage paiement|Non|Oui"_s}) {
            const QStringList cells = words.split(u'|');
            QTest::newRow(qPrintable(words)) << cells[0] << cells[1] << cells[2];
        }
    }

    void aStatusColumnHoldsWhatItsFileMarks()
    {
        QFETCH(QString, header);
        QFETCH(QString, open);
        QFETCH(QString, marked);
        const QString text = u"date,vendor,amount,%1\n2026-06-01,Fen,10,%2\n2026-06-01,Oak,20,%3"_s;
        const review::Input input{intake::Source::fromText({}, text.arg(header, open, marked))};
        Company company;
        const Batch batch = must(review::reviewBatch(company.workspace(), {input}));
        QCOMPARE(statusesOf(batch), u"approved held"_s);
        QCOMPARE(stopsOf(batch.payments[1]), u"flagged_in_source"_s);
    }

    void monthlyRentsUnderOneInvoiceDateAreNoSplit()
    {
        Company company;
        company.load(
            {u"2026-03-02,Lodge,4000,RENT MAR,2026-01-02"_s, u"2026-04-01,Lodge,4000,RENT APR,2026-01-02"_s});
        QVERIFY(!company.review({u"2026-05-01,Lodge,4000,RENT MAY,2026-01-02"_s})
                     .payments[0]
                     .has(FindingKind::Split));
    }

    void casesGoByLikelihoodAndMoney()
    {
        Company company;
        company.load(fensHistory());
        const Batch batch =
            company.review({u"2026-06-01,Fen,110,F-1150"_s, u"2026-06-01,Pine,90000,P-1"_s,
                            u"2026-06-01,Oak,1100,K-50,,Misc"_s, u"2026-06-01,Oak,1300,K-97,,Urgent"_s,
                            u"2026-06-01,Fen,20,F-9000,,,DE44500105175407324931"_s});
        QStringList cases;
        for (const review::Case &one : review::casesOf(batch.payments))
            cases << u"%1 %2"_s.arg(one.payments.first().payment.vendor).arg(one.payments.size());
        QCOMPARE(cases.first(2), (QStringList{u"Pine 1"_s, u"Oak 2"_s}));
    }

    void findings_data()
    {
        QTest::addColumn<QString>("run");
        QTest::addColumn<QString>("lastLine");
        const auto row = [](const char *name, const char *run, const char *stops) {
            QTest::newRow(name) << run << stops;
        };
        row("a cent over the limit", "Oak,10000.01", "over_limit");
        row("at the limit", "Oak,10000", "near_limit");
        row("one percent under it", "Oak,9900", "near_limit");
        row("a cent further under", "Oak,9899.99", "");
        row("a large credit", "Oak,-20000", "");
        row("haste", "Oak,1000,,,Please wire today", "vague_memo");
        row("haste for a small sum", "Oak,999.99,,,Urgent", "");
        row("a rush", "Oak,1200,,,Rush payment", "vague_memo");
        row("a rush in other words", "Oak,1200,,,Rush needed", "vague_memo");
        row("a place called Rush", "Oak,1200,,,Rush Hall roof", "");
        row("secrecy", "Oak,1200,,,Strictly CONFIDENTIAL", "vague_memo");
        row("nothing said", "Oak,1200,,,Misc. expenses", "vague_memo");
        row("a real service", "Oak,1200,,,Confidential waste collection", "");
        row("a word inside another", "Oak,1200,,,Brushes for the secretary", "");
        row("no memo among memos", "Fen,1,,,Nails;Fen,2,,,Glue;Oak,1200", "vague_memo");
        row("no memo among none", "Fen,1;Fen,2,,,Glue;Oak,1200", "");
        row("a new vendor", "Pine,5000", "unusual_vendor");
        row("a new vendor for less", "Pine,4999.99", "");
        row("a line does not vouch for the next", "Pine,10;Pine,5000", "unusual_vendor");
        row("a known vendor respelt", "OAK LTD.,5000", "");
        row("ten times the largest", "Fen,1500", "unusual_amount");
        row("just under ten times", "Fen,1499.99", "");
        row("a split", "Oak,4100,K-20;Oak,3900,K-35;Oak,2000.01,K-57", "split");
        row("a split with its invoice dates spread",
            "Pine,4100,K-20,2026-05-02;Pine,3900,K-35,2026-05-09;Pine,2000.01,K-57,2026-05-18", "split");
        row("parts that stay within the limit", "Oak,4100,K-20;Oak,3900,K-35;Oak,2000,K-57", "");
        row("another account", "Fen,90,,,,DE44500105175407324931", "account_changed");
        row("a typo and another account", "Reed Builder Ltd,90,,,,DE44500105175407324931", "account_changed");
        row("a typo and the same account", "Reed Builder Ltd,90,,,,GB82WEST12345698765432", "");
        row("a short name one letter off", "Reid Builders,90,,,,DE44500105175407324931", "");
        row("the same account spaced", "Fen,90,,,,gb82 west 1234 5698 7654 32", "");
        row("two accounts in one batch", "Pine,5,,,,021000021/1234567;Pine,6,,,,021000021/7654321",
            "account_changed");
        row("another account in the memo", "Fen,90,,,pay to de44 5001 0517 5407 3249 31", "vague_memo");
        row("the same with other marks", "Fen,90,,,IBAN:DE44 - 5001/0517\t5407–3249 31.", "vague_memo");
        row("the same with its BIC attached", "Fen,90,,,DE44500105175407324931INGDDEFF", "vague_memo");
        row("another account as the reference", "Fen,90,DE44500105175407324931", "vague_memo");
        row("a typo and another account in the memo", "Reed Builder Ltd,90,,,To DE44500105175407324931",
            "vague_memo");
        row("the usual account in the memo", "Fen,90,,,IBAN GB82 WEST 1234 5698 7654 32", "");
        row("an account in the memo beside the usual one",
            "Fen,90,,,For DE44500105175407324931,GB82WEST12345698765432", "");
        row("an account in the memo and none to compare", "Oak,90,,,To DE44500105175407324931", "");
        row("a domestic account in the memo", "Fen,90,,,Use sort code 20-00-00 55779911", "vague_memo");
        row("new bank details in the memo", "Fen,90,,,Neue Bankverbindung beachten", "vague_memo");
        row("a fee for a new account", "Fen,90,,,New account set-up fee", "");
        row("a memo that forbids it", "Fen,90,,,Disputed - DO NOT PAY", "vague_memo");
        row("a memo that says it is paid", "Fen,90,,,already paid by card 12 May", "vague_memo");
        row("a deposit that is paid", "Fen,90,,,Balance after deposit already paid", "");
        row("a day to pay", "Fen,90,,,Do not pay before 1 June", "");
        row("a wrong IBAN", "Pine,5,,,,GB82WEST12345698765423", "invalid_account");
        row("a wrong routing number", "Pine,5,,,,021000012/1234567", "invalid_account");
        row("an account with no check digits", "Pine,5,,,,20-00-00 55779911", "");
    }

    void findings()
    {
        QFETCH(QString, run);
        Company company;
        company.load(fensHistory());
        const QStringList rows =
            run.split(u';').replaceInStrings(QRegularExpression(u"^"_s), u"2026-06-01,"_s);
        QTEST(stopsOf(company.review(rows).payments.last()), "lastLine");
    }

    void aLoweredLimitHoldsUnderAnotherLegalForm()
    {
        Company company;
        company.setPolicy({u"vendor_limit.Fen Ltd=200"_s, u"vendor_limit.Fen Inc=900"_s});
        QCOMPARE(statusesOf(company.review({u"2026-06-01,Fen Limited,260"_s, u"2026-06-01,FEN INC.,70"_s,
                                            u"2026-06-10,Fen Inc,480"_s, u"2026-06-01,Oak,260"_s})),
                 u"held approved approved approved"_s);
    }

    void anOddLargePairIsNotRoutine()
    {
        Company company;
        QStringList history;
        for (const char *day : {"2026-01-05,Trust,41000", "2026-02-05,Trust,52000", "2026-03-05,Trust,63000"})
            history << QStringList(2, QString::fromUtf8(day) + u",,,Care"_s);
        company.load(history);
        const Batch batch = company.review(QStringList(2, u"2026-06-01,Trust,59298.17,,,Care"_s));
        QCOMPARE(stopsOf(batch.payments[1]), u"over_limit possible_duplicate"_s);
    }

    void notesDoNotStopAPayment()
    {
        const PaymentRecord record = Company().review({u"2026-05-30,Fen,3000"_s}).payments[0];
        QCOMPARE(record.status, Status::Approved);
        QVERIFY(record.has(FindingKind::RoundAmount) && record.has(FindingKind::Weekend));
    }

    void checksWithNothingToGoOnSaySo()
    {
        const Batch batch = Company().review({u"2026-06-01,Pine,6000"_s});
        QCOMPARE(statusesOf(batch), u"approved"_s);
        QVERIFY(batch.summary.notices.value(0).text().contains(u"skipped"));
        QVERIFY(batch.summary.notices.value(1).text().contains(u"not screened"));
    }

    void onlyApprovedPaymentsVouch()
    {
        Company company;
        company.load(fensHistory());
        const PaymentId first = company.review({u"2026-06-01,Pine,6000,P-100"_s}).payments[0].id;
        QCOMPARE(statusesOf(company.review({u"2026-06-15,Pine,7000,P-355"_s})), u"held"_s);
        VERIFY_OK(company.decide(first, Status::Approved));
        QCOMPARE(statusesOf(company.review({u"2026-06-29,Pine,6500,P-790"_s})), u"approved"_s);
    }

    void theQueueCountsCases()
    {
        Company company;
        company.load(fensHistory() + QStringList{u"2026-01-05,Big,40000,B-1"_s, u"2026-02-05,Big,52000,B-2"_s,
                                                 u"2026-03-05,Big,31000,B-3"_s});
        company.review({u"2026-06-01,Big,45000,B-4"_s, u"2026-06-01,Oak,6100,K-20"_s,
                        u"2026-06-01,Big,38000,B-5"_s, u"2026-06-01,Fen,90,,,,DE44500105175407324931"_s,
                        u"2026-06-01,Oak,5900,K-35"_s, u"2026-06-01,Big,300000,B-6"_s});
        QList<std::pair<review::Case::Kind, qsizetype>> shapes;
        for (const review::Case &one : review::casesOf(must(review::pendingPayments(company.workspace()))))
            shapes.append({one.kind, one.payments.size()});
        using enum review::Case::Kind;
        QCOMPARE(shapes, (decltype(shapes){{Single, 1}, {Related, 2}, {Single, 1}, {Routine, 2}}));
    }
};

QTEST_GUILESS_MAIN(TestLineChecks)
#include "TestLineChecks.moc"
