#include "core/base/Files.h"
#include "core/review/outputs/Releasing.h"
#include "tests/support/company/Company.h"

#include <QRegularExpression>

using namespace countersign;
using namespace countersign::test;

namespace {

QByteArray fixtureBytes(const char *name)
{
    return inputFrom("tests/fixtures/intake/"_L1 + QLatin1StringView(name)).source.bytes;
}

Batch reviewBytes(Company &company, const QByteArray &bytes)
{
    return must(review::reviewBatch(company.workspace(), {{{u"run"_s, bytes}}}));
}

QString releasedText(Company &company, const QString &name, BatchId batch = 1)
{
    must(review::releaseBatch(company.workspace(), {batch, company.path(name)}));
    return QString::fromUtf8(must(readFile(company.path(name), 1 << 20)));
}

QByteArray transferOf(const QByteArray &amount, const QByteArray &account, const QByteArray &id = "P-1",
                      const QByteArray &rest = {})
{
    return "<CdtTrfTxInf><PmtId><EndToEndId>" + id + "</EndToEndId></PmtId><Amt><InstdAmt Ccy=" + amount +
           "</InstdAmt></Amt><Cdtr><Nm>Alder " + id.left(3) + "</Nm></Cdtr>" +
           (account.isEmpty() ? QByteArray() : "<CdtrAcct><Id><IBAN>" + account + "</IBAN></Id></CdtrAcct>") +
           rest + "</CdtTrfTxInf>";
}

QByteArray messageOf(const QByteArray &transfers, const QByteArray &level = "SEPA",
                     const QByteArray &day = "2026-06-02")
{
    return "<Document><CstmrCdtTrfInitn><GrpHdr><MsgId>OLD</MsgId><CreDtTm>2026-05-29T09:00:00</CreDtTm></"
           "GrpHdr><PmtInf><PmtTpInf><SvcLvl><Cd>" +
           level + "</Cd></SvcLvl></PmtTpInf><ReqdExctnDt>" + day + "</ReqdExctnDt>" + transfers +
           "</PmtInf></CstmrCdtTrfInitn></Document>";
}

const QByteArray goodIban = "DE89370400440532013000";
const QByteArray goodTransfer = transferOf("'EUR'>5.10", "NL91ABNA0417164300", "Z-9");

} // namespace

class TestPayable : public QObject
{
    Q_OBJECT

private slots:
    void whatABankWouldRefuseNeverLeaves_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray qrIban = "CH4431999123000889012";
        const auto qrReference = [](const QByteArray &digits) -> QByteArray {
            return "<RmtInf><Strd><CdtrRefInf><Tp><CdOrPrtry><Prtry>QRR</Prtry></CdOrPrtry></Tp><Ref>" +
                   digits + "</Ref></CdtrRefInf></Strd></RmtInf>";
        };
        const auto add = [](const char *name, const QByteArray &transfer, const QByteArray &level = "SEPA") {
            QTest::newRow(name) << messageOf(transfer + goodTransfer, level);
        };
        add("nothing", transferOf("'EUR'>0.00", goodIban));
        add("no account", transferOf("'EUR'>7", {}));
        add("a word for an IBAN", transferOf("'EUR'>7", "unknown"));
        add("a long id", transferOf("'EUR'>7", goodIban, QByteArray(36, 'x')));
        add("dollars by SEPA", transferOf("'USD'>7", goodIban));
        add("a QR-IBAN alone", transferOf("'CHF'>7", qrIban), "NURG");
        add("a QR reference alone",
            transferOf("'CHF'>7", goodIban, "P-1", qrReference("210000000003139471430009017")), "NURG");
        add("a wrong QR reference",
            transferOf("'CHF'>7", qrIban, "P-1", qrReference("210000000003139471430009018")), "NURG");
        const QByteArray good = "Alder Z-9,5.10,011000015,70011234\n";
        QTest::newRow("a rounded account")
            << QByteArray("Payee,Amount,Routing,Account no\nAlder P-1,7,021000021,4.4E+11\n" + good);
        QTest::newRow("a lost zero") << QByteArray(
            "Payee,Amount,Routing,Account no\nAlder P-1,7,21000021,44100781\n" + good);
    }

    void whatABankWouldRefuseNeverLeaves()
    {
        QFETCH(const QByteArray, bytes);
        Company company;
        const Batch batch = reviewBytes(company, bytes);
        QCOMPARE(statusesOf(batch), u"held approved"_s);
        QVERIFY(batch.payments.first().has(FindingKind::Unpayable));
        must(company.decide(1, Status::Approved));
        QCOMPARE(releasedText(company, u"out"_s).count(u"Alder"), 1);
        QCOMPARE(company.payment(1).release, 0);
        QCOMPARE(errorOf(review::releaseBatch(company.workspace(), {1, company.path(u"again"_s)}).result()),
                 ErrorCode::Refused);
    }

    void aCreditWaitsForItsInvoice()
    {
        Company company;
        company.review({u"2026-06-02,Alder,14000,RE-4533"_s, u"2026-06-02,ALDER,-1200,GS-310"_s,
                        u"2026-06-02,Birch,30,B-77"_s});
        QVERIFY(!releasedText(company, u"first.csv"_s).contains(u"GS-310"));
        must(company.decide(1, Status::Approved));
        QVERIFY(releasedText(company, u"second.csv"_s).contains(u"GS-310"));
        QCOMPARE(company.fault(), QString());
    }

    void eachReleaseBalancesItself_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("records");
        QTest::newRow("NACHA") << fixtureBytes("run.balanced.ach")
                               << QStringList{uR"(^627\d+ +0*%1 )"_s, uR"(^8200\d{16}0+%10+%1123)"_s};
        QTest::newRow("Bacs") << fixtureBytes("run.bacs.txt")
                              << QStringList{uR"(^\d{15}17\d+ +0*%1SUPP)"_s, uR"(^UTL10+%10+%10000001)"_s};
        QTest::newRow("ABA") << fixtureBytes("run.aba")
                             << QStringList{uR"(^1062-000 10203040 130*%1EX)"_s,
                                            uR"(^7999-999 +0{10}0+%10+%1 )"_s};
    }

    void eachReleaseBalancesItself()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QStringList, records);
        Company company;
        QCOMPARE(statusesOf(reviewBytes(company, bytes)), u"approved held approved"_s);
        const QString first = releasedText(company, u"first"_s);
        must(company.decide(2, Status::Approved));
        const QString second = releasedText(company, u"second"_s);
        for (const QString &record : records) {
            for (const auto &[text, cents] : {std::pair{first, u"49870"_s}, {second, u"1380000"_s}})
                QVERIFY2(text.contains(QRegularExpression(QString(record).replace(u"%1"_s, cents),
                                                          QRegularExpression::MultilineOption)),
                         qPrintable(text));
        }
        // An ABA file has no identity of its own.
        QCOMPARE(first.section(u'\n', 0, 0) == second.section(u'\n', 0, 0), bytes.startsWith('0'));
    }

    void aDebitOfAStrangerIsNoOffset()
    {
        Company company;
        QByteArray bytes = fixtureBytes("run.balanced.ach")
                               .replace("EXAMPLE WORKS           0", "SOMEONE ELSE            0")
                               .replace("1021000020000001\n622", "1091000010000001\n622");
        QCOMPARE(statusesOf(reviewBytes(company, bytes)), u"approved held approved held"_s);
    }

    void anOffsetThatMayBeAStrangersHoldsTheRun()
    {
        for (const QByteArray &bytes :
             {fixtureBytes("run.balanced.ach")
                  .replace("EXAMPLE WORKS           0", "SOMEONE ELSE            0"),
              fixtureBytes("run.balanced.ach").replace("1021000020000001\n622", "1091000010000001\n622"),
              fixtureBytes("run.aba").replace("1062-000 10203040 13", "1062-000 99999999 13")}) {
            Company company;
            QCOMPARE(statusesOf(reviewBytes(company, bytes)), u"held held held"_s);
        }
    }

    void aBankCountsBytes()
    {
        Company company;
        reviewBytes(company, "\xEF\xBB\xBF" + fixtureBytes("run.balanced.ach")
                                                  .replace("CEDAR PRINT ", "CEDAR PEÑA ")
                                                  .replace("ALDER TIMBER", "ÅLDER TIMBER"));
        QVERIFY(company.payment(1).has(FindingKind::Unpayable));
        QCOMPARE(company.payment(3).payment.vendor, u"CEDAR PEÑA"_s);
        for (const QString &record : releasedText(company, u"out"_s).split(u'\n', Qt::SkipEmptyParts))
            QCOMPARE(record.toUtf8().size(), 94);
    }

    void nothingStaleIsLeftAroundAMessage()
    {
        const auto wrapped = [](const QByteArray &transfer) -> QByteArray {
            return "<Part><AppHdr><BizMsgIdr>OLD</BizMsgIdr><Sgntr>OLD</Sgntr></AppHdr><HashValue>OLD</"
                   "HashValue>" +
                   messageOf(transfer) + "</Part>";
        };
        Company company;
        const Batch batch = reviewBytes(company, "<Envelope>" + wrapped(transferOf("'EUR'>14000", goodIban)) +
                                                     wrapped(goodTransfer) + "</Envelope>");
        QCOMPARE(batch.warnings.filter(u"signed"_s).size(), 1);
        const QString text = releasedText(company, u"out.xml"_s);
        QVERIFY2(!text.contains(u"OLD") && text.count(u"<Part>") == 1, qPrintable(text));
        QVERIFY(text.contains(QRegularExpression(uR"(<BizMsgIdr>([^<]+)<.*<MsgId>\1<)"_s)));
    }

    void atOnceIsTheDayOfTheFile()
    {
        Company company;
        QCOMPARE(
            reviewBytes(company, messageOf(goodTransfer, "SEPA", "1999-01-01")).payments.first().payment.date,
            QDate(2026, 5, 29));
        QVERIFY(releasedText(company, u"out.xml"_s).contains(u"1999-01-01"));
    }
};

QTEST_GUILESS_MAIN(TestPayable)
#include "TestPayable.moc"
