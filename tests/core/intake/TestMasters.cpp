#include "core/base/Text.h"
#include "core/intake/parties/MasterReader.h"
#include "tests/support/intake/Workbook.h"

#include <QTest>

using namespace countersign;

class TestMasters : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("entries");
        const char *const clean = "7|Müller KG|DE136695976|DE|030 101|a@m.example||DE89370400440532013000";
        QTest::newRow("our own names") << "number,name,account,vat_id,country,phone,email\n7,Müller "
                                          "KG,DE89370400440532013000,DE136695976,DE,030 101,a@m.example"
                                       << clean;
        QTest::newRow("German, below a title")
            << "Kreditoren 2026\n\nKonto;Name;IBAN;BIC;USt-IdNr.;Land;Telefon;E-Mail\n\n7;Müller "
               "KG;DE89370400440532013000;;DE136695976;Deutschland;030 101;a@m.example\n"
            << clean;
        QTest::newRow("SAP") << "LIFNR\tNAME1\tLAND1\tSTCEG\tTELF1\tSMTP_ADDR\tIBAN\n7\tMüller "
                                "KG\tDE\tDE136695976\t030 101\ta@m.example\tDE89370400440532013000"
                             << clean;
        QTest::newRow("the number called vendor") << "Vendor,Name 1\n7,Müller KG"
                                                  << "7|Müller KG|||||";
        QTest::newRow("a contact beside the vendor") << "Contact name,Supplier,Supplier No.\nIda,Müller KG,7"
                                                     << "7|Müller KG|||||";
        QTest::newRow("a row for each account")
            << "number,name,sort code,account\n7,Fen,20-00-00,55779911\n7,,30-00-00,11223344\nTotal,,,"
            << "7|Fen||||||20-00-00/55779911|30-00-00/11223344";
        QTest::newRow("DATEV")
            << "Konto;Name (Adressattyp Unternehmen);Name (Adressattyp natürl. Person);Vorname (Adressattyp "
               "natürl. Person);Bankleitzahl 1;Bank-Kontonummer 1;IBAN-Nr. "
               "1\n7;Fen;;;;;DE89370400440532013000\n8;;Vik;Anna;37040044;1234;"
            << "7|Fen||||||DE89370400440532013000\n8|Anna Vik||||||37040044/1234";
        QTest::newRow("a block") << "LIFNR,NAME1,SPERR\n7,Fen,X\n8,Oak,no"
                                 << "7|Fen|||||X\n8|Oak|||||";
        QTest::newRow("a star as a block") << "LIFNR,NAME1,SPERR\n7,Fen,*\n8,Oak,-"
                                           << "7|Fen|||||*\n8|Oak|||||";
        QTest::newRow("our number with the vendor") << "Vendor,Account No.\nFen,CUST-4471"
                                                    << "ambiguous";
        QTest::newRow("JSON") << "[{\"name\": \"Fen\", \"id\": \"7\"}]"
                              << "7|Fen|||||";
        QTest::newRow("one number for two names") << "number,name\n7,Fen\n7,Oak"
                                                  << "unreadable";
        QTest::newRow("an account without a name") << "number,name,account\n7,Fen,\n,,DE89370400440532013000"
                                                   << "unreadable";
        QTest::newRow("a payment run")
            << "date,vendor,amount,account\n2026-06-01,Fen,5,DE89370400440532013000"
            << "unreadable";
        QTest::newRow("no known header") << "a,b\n7,Fen"
                                         << "ambiguous";
        QTest::newRow("IBANs under an unknown header") << "name,zz\nFen,DE89370400440532013000"
                                                       << "ambiguous";
    }

    void reads()
    {
        QFETCH(QString, file);
        const Result<intake::MasterReading> reading =
            intake::readMaster(intake::Source::fromText(u"master"_s, file), {});
        QTEST(reading
                  ? QString::fromUtf8(packEntries(reading->entries)).section(u'\n', 1).replace(u'\t', u'|')
                  : nameOf(reading.error().code),
              "entries");
    }

    void asksForNoEncodingThatWasNotGuessed()
    {
        const auto nameIn = [](const QByteArray &bytes, const QString &encoding) {
            const Result<intake::MasterReading> reading =
                intake::readMaster({u"master"_s, bytes}, {.encoding = encoding});
            return reading ? reading->entries.first().name : reading.error().message;
        };
        const QByteArray workbook =
            test::Workbook{{{"Vendors", test::sheetRows("number|name\n7|Müller KG")}}}.toBytes();
        QCOMPARE(nameIn(workbook, {}), u"Müller KG"_s);
        QCOMPARE(nameIn("number,name\n7,M\xFCller KG", u"windows-1252"_s), u"Müller KG"_s);
        QCOMPARE(nameIn("[{\"name\": \"M\\u00fcller KG\", \"id\": \"7\"}]", {}), u"Müller KG"_s);
    }

    void takesTheColumnsThatAreChosen()
    {
        const auto source = intake::Source::fromText(u"master"_s, u"a,b\n7,Fen"_s);
        const Result<intake::MasterReading> reading =
            intake::readMaster(source, {.columns = {{u"name"_s, u"B"_s}, {u"number"_s, u"1"_s}}});
        QVERIFY(reading);
        QCOMPARE(reading->entries.first().payee(), Payee({u"Fen"_s, u"7"_s}));
        QVERIFY(!intake::readMaster(source, {.columns = {{u"name"_s, u"c"_s}}}));
    }
};

QTEST_GUILESS_MAIN(TestMasters)
#include "TestMasters.moc"
