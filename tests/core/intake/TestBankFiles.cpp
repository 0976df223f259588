#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

class TestBankFiles : public QObject
{
    Q_OBJECT

private slots:
    void pain001_data()
    {
        const QByteArray file = intakeFixture("run.pain001.xml");
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(file).replace(before, after);
        };
        const QByteArray firstTwo =
            "2025-03-04 Müller & Söhne 1500.50 EUR #00123 @2025-02-01 =DE89370400440532013000; "
            "2025-03-04 Orbit Ltd 80.00 EUR =GB29NWBK60161331926819 (Toner); ";
        const QByteArray all = firstTwo + "2025-03-05 Globex 35.25 EUR =NL91ABNA0417164300 (Parts)";
        addCase("as it is", file, all);
        addCase("in Latin-1", QString::fromUtf8(with("UTF-8", "ISO-8859-1")).toLatin1(), all);
        addCase("an older date", with("<Dt>2025-03-05</Dt>", "2025-03-05"), all);
        addCase("no name", with("<Nm>Globex</Nm>", ""), firstTwo + "!45 vendor");
        addCase("two names", with("<Nm>Globex</Nm>", "<Nm>Globex</Nm><Nm>X</Nm>"), firstTwo + "!45 row");
        addCase("wrong count", with("<NbOfTxs>3", "<NbOfTxs>4"), "control_totals");
        addCase("wrong sum", with("1615.75", "1615.76"), "control_totals");
        addCase("wrong sum of a group", with("1580.50", "1580.00"), "control_totals");
        addCase("an amount changed", with(">80<", ">800<"), "control_totals");
        addCase("cut short", file.first(1200), "unreadable");
        addCase("direct debits", with("CstmrCdtTrfInitn", "CstmrDrctDbtInitn"), "unreadable");
        addCase("entities", with("<Document", "<!DOCTYPE d [<!ENTITY a 'b'>]><Document"), "unreadable");
    }
    void pain001() { checkCase(); }

    void aTransferIdIsNoInvoiceNumber()
    {
        const QByteArray remittance = "<UltmtCdtr><Nm>Fen Factoring</Nm></UltmtCdtr><RmtInf>"
                                      "<Strd><RfrdDocInf><Nb>G-1</Nb></RfrdDocInf><RfrdDocAmt><RmtdAmt "
                                      "Ccy='EUR'>40.25</RmtdAmt></RfrdDocAmt></Strd>"
                                      "<Strd><RfrdDocInf><Nb>G-2</Nb></RfrdDocInf><RfrdDocAmt><CdtNoteAmt "
                                      "Ccy='EUR'>5</CdtNoteAmt></RfrdDocAmt></Strd>"
                                      "<Ustrd>Parts";
        const QByteArray file = intakeFixture("run.pain001.xml").replace("<RmtInf><Ustrd>Parts", remittance);
        const Payment transfer = read({{}, file}, readOptions()).value().payments.last();
        const Currency euro = transfer.amount.currency;
        QCOMPARE(transfer.transferId, u"E-3"_s);
        QCOMPARE(transfer.reference, u"G-1, G-2"_s);
        QVERIFY((transfer.listedItems ==
                 QList<Item>{{u"G-1"_s, Money{4025, euro}}, {u"G-2"_s, Money{-500, euro}}}));
        QVERIFY((transfer.otherParties == QList<Party>{{u"ultimate_creditor"_s, u"Fen Factoring"_s}}));

        const Payment entry = read({{}, intakeFixture("run.ach")}, readOptions()).value().payments.first();
        QCOMPARE(entry.transferId.size(), 15);
        const Payment row = read({{},
                                  "Date,Vendor No.,Vendor,Company code,Cheque "
                                  "number,Amount\n2025-04-18,V-7,Oak,1000,004417,5.00\n"},
                                 readOptions())
                                .value()
                                .payments.first();
        QCOMPARE((QStringList{row.vendor, row.vendorNumber, row.entity, row.transferId, row.reference}),
                 (QStringList{u"Oak"_s, u"V-7"_s, u"1000"_s, u"004417"_s, {}}));
    }

    void camt053_data()
    {
        const QByteArray file = intakeFixture("statement.camt053.xml");
        const QByteArray rest =
            "2025-03-04 Globex -20.00 EUR; 2025-03-04 Unknown 5.00 EUR (Fee); -44 Not yet booked; warning";
        const QByteArray all =
            "2025-03-04 Orbit Ltd 100.00 EUR #71; 2025-03-04 Globex 200.00 EUR #72; " + rest;
        addCase("as it is", file, all);
        addCase("parts that do not add up", QByteArray(file).replace(">200.00", ">199.00"),
                "2025-03-04 Unknown 300.00 EUR; " + rest);
        addCase("a reversal that is marked with a digit",
                "<Document><BkToCstmrStmt><Stmt><Ntry><Amt Ccy='EUR'>5</Amt><CdtDbtInd>CRDT</CdtDbtInd>"
                "<RvslInd>1</RvslInd><BookgDt><Dt>2025-04-18</Dt></BookgDt><NtryDtls><TxDtls><RltdPties>"
                "<Dbtr><Nm>Us</Nm></Dbtr><Cdtr><Nm>Alder</Nm></Cdtr></RltdPties></TxDtls></NtryDtls></Ntry>"
                "</Stmt></BkToCstmrStmt></Document>",
                "Alder -5.00 EUR");
        addCase("wrong balance", QByteArray(file).replace("715.00", "716.00"), all + "; warning");
        addCase("wrong summary", QByteArray(file).replace("314.00", "315.00"), "control_totals");
    }
    void camt053() { checkCase(); }

    void nacha_data()
    {
        const QByteArray file = intakeFixture("run.ach");
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(file).replace(before, after);
        };
        const QByteArray firstTwo =
            "2025-03-04 ACME CORP 1500.50 #00123 =011000015/12345678 (RMR*IV*00123**1500.50\\); "
            "2025-03-04 ORBIT LTD 80.00 #V-18 =021000021/987654 (SUPPLIERS); ";
        const QByteArray all = firstTwo + "2025-03-05 GLOBEX -35.25 #V-19 =011000015/555 (REFUND); warning";
        addCase("as it is", file, all);
        addCase("end to end", with("\n", ""), all);
        addCase("trimmed lines", with("          \n", "\r\n"), all);
        addCase("no date", with("250305", "251305"), firstTwo + "!8 date");
        addCase("an amount changed", with("0000008000", "0000009000"), "control_totals");
        addCase("a bank changed", with("622021000021", "622021000031"), "control_totals");
        addCase("wrong count of batches", with("9000002", "9000003"), "control_totals");
        addCase("cut short", file.first(qsizetype(95) * 6), "control_totals");
        addCase("an entry after the end", file + file.split('\n')[4], "unreadable");
    }
    void nacha() { checkCase(); }

    void namesTheFigureThatDisagrees()
    {
        const auto reading =
            read({{}, intakeFixture("run.pain001.xml").replace("1615.75", "1700")}, readOptions());
        QVERIFY(!reading);
        QVERIFY(reading.error().message.endsWith(
            "line 8 gives the sum (CtrlSum) as 1700.00, but it is 1615.75."_L1));
    }
};

QTEST_GUILESS_MAIN(TestBankFiles)
#include "TestBankFiles.moc"
