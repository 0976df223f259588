#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

QByteArray changed(const char *fixture, const char *from, const char *to)
{
    return intakeFixture(fixture).replace(from, to);
}

QString statusesIn(const QByteArray &bytes)
{
    QStringList parts;
    const QList<BankStatus> statuses = read({{}, bytes}, readOptions())->statuses;
    for (const BankStatus &status : statuses)
        parts << QStringList{status.id, nameOf(status.kind), status.reason}.join(u' ').trimmed();
    return parts.join(u"; ");
}

QByteArray report(const QByteArray &ofFile, const QByteArray &groups)
{
    return "<Document><CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>M</OrgnlMsgId>" + ofFile +
           "</OrgnlGrpInfAndSts>" + groups + "</CstmrPmtStsRpt></Document>";
}

} // namespace

class TestOtherFormats : public QObject
{
    Q_OBJECT

private slots:
    void statements_data()
    {
        addCase("MT940", intakeFixture("statement.sta"),
                "2025-01-02 Alder Holz GmbH 412.50 EUR #RE-3101 =DE89370400440532013000 (Rechnung RE-3101); "
                "2025-01-02 Birch Vracht BV 20.00 EUR =NL91ABNA0417164300 (Storno); 2025-02-28 Zinsen -5.00 "
                "EUR (Zinsen); warning");
        addCase("MT942",
                ":20:X\n:34F:CHF0,\n:61:250418D7,NTRFNONREF\n:86:/NAME/Alder\n:61:250418ED9,NTRFNONREF\n",
                "Alder 7.00 CHF; -5 Not yet booked");
        addCase("MT940 with a broken entry",
                ":20:X\n:60F:C250417EUR9,\n:61:250418X7,NTRF\n:62F:C250418EUR9,\n", "!3 amount");
        addCase("BAI2", intakeFixture("statement.bai"),
                "2025-04-17 Alder Timber, invoice AT-3101 412.50 CAD #AT-3101 (Alder Timber, invoice "
                "AT-3101); 2025-04-17 Refund -5.00 CAD (Refund); warning");
        addCase("BAI2 as a test", changed("statement.bai", "BANK,1,", "BANK,4,"),
                "-4 Deleted, or a test; -6 Deleted, or a test; warning");
        addCase("BAI2 cut short", changed("statement.bai", "99,183000,1,9/", ""), "control_totals");
        addCase("OFX", intakeFixture("statement.ofx"),
                "2025-04-17 Alder & Sons & Co 412.50; 2025-04-17 <Birch> 9400 JPY; 2025-04-17 Cedar -8.20 "
                "(Cedar); warning");
        addCase("OFX with characters by number",
                "<OFX><CURDEF>EUR<STMTTRN><DTPOSTED>20250418<TRNAMT>-5<NAME>M&#252;ller &#x26; "
                "Co</STMTTRN></OFX>",
                "Müller & Co 5.00 EUR");
        addCase("OFX cut short", changed("statement.ofx", "</OFX>", ""), "unreadable");
    }

    void statements() { checkCase(); }

    void tablesInDisguise_data()
    {
        addCase("HTML", intakeFixture("run.html"),
                "2025-04-17 Alder & Sons 412.50 EUR #AT-3101; 2025-04-17 Birch 86.20 EUR #BF-2207; -4 Total");
        addCase("an amount over two rows",
                "<table><tr><td>Vendor<td>Amount<tr><td>Alder<td rowspan=2>5.00<tr><td>Birch</table>",
                "Alder 5.00; !3 amount");
        addCase("a hidden row",
                "<table><tr><td>Vendor<td>Amount<tr style=display:none><td>Alder<td>5.00</table>",
                "Alder 5.00; warning");
        addCase(
            "a row that a class hides",
            "<html><style>b{color:red} tr.gone, #x {display:none}</style><table><tr><td>Vendor<td>Amount<tr "
            "class=gone><td>Alder<td>5.00</table>",
            "Alder 5.00; warning");
        addCase("nested without end", QByteArray("<table>") + QByteArray("<b>").repeated(5000),
                "limit_exceeded");
        addCase("Excel 2003", intakeFixture("run.excel.xml"),
                "2025-04-17 Alder 412.50 EUR; 2025-04-17 Birch 86.20 EUR");
        addCase("SAP", intakeFixture("run.sap.txt"),
                "2025-04-17 Alder GmbH 412.50 EUR (Oak | Ash); 2025-04-17 Birch KG 1086.20 EUR (Freight); -1 "
                "Above the header; -6 Total; -14 Total");
        addCase(
            "ODS", intakeFixture("run.ods"),
            "2025-04-17 Alder Holz 412.50 EUR #0031; 2025-04-17 Birch 86.20 EUR; 2025-04-17 Birch 86.20 EUR");
        addCase("XLS with formulas", intakeFixture("formulas.xls"),
                "Alder 380.00 EUR; Bjørk 森 95.00 GBP; Cedar -1.25; warning");
    }

    void tablesInDisguise() { checkCase(); }

    void aStatusIsThatOfTheLowestLevelThatSpeaks()
    {
        const auto group = [](const QByteArray &inside) -> QByteArray {
            return "<OrgnlPmtInfAndSts><OrgnlPmtInfId>G</OrgnlPmtInfId>" + inside + "</OrgnlPmtInfAndSts>";
        };
        const auto transfer = [](const QByteArray &inside) -> QByteArray {
            return "<TxInfAndSts><OrgnlEndToEndId> T </OrgnlEndToEndId>" + inside + "</TxInfAndSts>";
        };
        const QByteArray reason = "<StsRsnInf><Rsn><Cd>AC04</Cd></Rsn></StsRsnInf>";
        QCOMPARE(statusesIn(report("<GrpSts>RJCT</GrpSts>" + reason, {})), u"M rejected AC04"_s);
        QCOMPARE(
            statusesIn(report("<GrpSts>ACTC</GrpSts>", group(transfer("<TxSts>RJCT</TxSts>")) + group({}))),
            u"T rejected; G accepted"_s);
        QCOMPARE(statusesIn(report({}, group("<PmtInfSts>PART</PmtInfSts>" + transfer(reason)))),
                 u"T rejected AC04"_s);
        QCOMPARE(statusesIn(report({}, group(transfer("<TxSts>RVNM</TxSts>")))), u"T pending RVNM"_s);
    }

    void anAchReturnIsNoPayment()
    {
        const auto answered = [](const char *addenda) {
            return changed("run.ach", "705RMR*IV*00123**1500", addenda);
        };
        QCOMPARE(statusesIn(answered("799R03021000020000077")), u"021000020000077 rejected R03"_s);
        QCOMPARE(statusesIn(answered("799R68021000020000077")), u"021000020000077 pending R68"_s);
        QCOMPARE(statusesIn(answered("798C01021000020000077")), u"021000020000077 changed C01"_s);
        QVERIFY(read({{}, answered("799R03021000020000077")}, readOptions())->payments.isEmpty());
    }

    void isRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CPA-005") << QByteArray("A000000001412876000100070260610042") + "0 CAD";
        QTest::newRow("MT101") << QByteArray(":20:R\n:28D:1/1\n:30:250418\n:21:A\n:32B:EUR5,\n");
        QTest::newRow("pain.008") << QByteArray("<Document><CstmrDrctDbtInitn/></Document>");
        QTest::newRow("DATEV") << QByteArray(
            "\"EXTF\";700;21;\"Buchungsstapel\"\nUmsatz;Konto\n5,00;70001\n");
        QTest::newRow("PDF") << QByteArray("%PDF-1.4");
        QTest::newRow("No row") << QByteArray("date,vendor,amount\n2025-02-30,Alder,5\n");
    }

    void isRefusedByName()
    {
        QFETCH(const QByteArray, bytes);
        const Result<Reading> reading = read({{}, bytes}, readOptions());
        QVERIFY(!reading);
        QVERIFY2(reading.error().message.contains(QLatin1StringView(QTest::currentDataTag())),
                 qPrintable(reading.error().message));
    }

    void onlyARunOfSentencesIsLeftToTheAgent()
    {
        ReadOptions options = readOptions();
        QVERIFY(read({{}, "Owe Alder 45 bucks"}, options));
        options.purpose = Purpose::History;
        QVERIFY(!read({{}, "Owe Alder 45 bucks"}, options));
    }
};

QTEST_GUILESS_MAIN(TestOtherFormats)
#include "TestOtherFormats.moc"
