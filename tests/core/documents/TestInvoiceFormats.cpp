#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/documents/PaymentCodes.h"
#include "core/documents/Reading.h"
#include "tests/support/SharedData.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/InvoiceFiles.h"

#include <QProcess>
#include <QStringEncoder>

using namespace countersign;
using namespace countersign::test;

namespace {

Result<QList<Invoice>> invoicesIn(const QByteArray &bytes)
{
    documents::Reader reader;
    return documents::read(bytes, reader).map([](const documents::Reading &reading) {
        return reading.invoices;
    });
}

/// The build for Windows has no ZXing.
constexpr bool readsCodes = !test::isOnWindows;

const Bill usualBill{u"FP-7711"_s, u"310.40"_s};

} // namespace

class TestInvoiceFormats : public QObject
{
    Q_OBJECT

private slots:
    void thePublicDocumentsAreReadExactly()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QStringList rows = QString::fromUtf8(must(readFile(sharedDataPath(u"invoices.tsv"_s), 1 << 20)))
                                     .split(u'\n', Qt::SkipEmptyParts);
        const QStringList header = rows.first().split(u'\t');
        QHash<QString, int> places;
        for (const QString &row : rows.mid(1)) {
            const auto cell = [&](const char *name) {
                return row.section(u'\t', header.indexOf(QLatin1StringView(name)),
                                   header.indexOf(QLatin1StringView(name)));
            };
            if (cell("kind") == u"scan" || (cell("kind") == u"qr" && !readsCodes))
                continue;
            const Invoice invoice =
                must(invoicesIn(must(readFile(sharedDataPath("invoices/"_L1 + cell("file")), 1 << 20))))
                    .value(places[cell("file")]++);
            for (const char *field : {"type", "seller", "number", "issue_date", "currency", "total", "due"}) {
                const QString read = textAt(toJson(invoice), field);
                if (cell("kind") != u"text" || cell("visible").split(u' ').contains(QLatin1StringView(field)))
                    QVERIFY2(cell(field).split(u'|').contains(read),
                             qPrintable(u"%1: %2 is %3"_s.arg(cell("file"), QLatin1StringView(field), read)));
            }
            QVERIFY2(invoice.disagreements.isEmpty() != cell("file").contains(u"differs"),
                     qPrintable(cell("file")));
        }
        QVERIFY(places.size() > 50);
    }

    void xmlIsReadHoweverItIsPacked_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = ubl({u"FP-7711"_s, u"310.40"_s, {}, u"Fenwick Papér"_s});
        const QByteArray body = plain.sliced(plain.indexOf("<Invoice"));
        QTest::newRow("a byte-order mark") << QByteArray("\xEF\xBB\xBF" + plain);
        QTest::newRow("an empty first line") << QByteArray("\r\n" + plain);
        QTest::newRow("windows-1252")
            << QString::fromUtf8(plain).replace(u"UTF-8"_s, u"windows-1252"_s).toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(
                QString::fromUtf8(plain).replace(u"UTF-8"_s, u"UTF-16"_s)));
        QTest::newRow("an envelope") << QByteArray("<StandardBusinessDocument><Header><ID>9</ID></Header>" +
                                                   body + "</StandardBusinessDocument>");
        QTest::newRow("a large attachment") << QByteArray(plain).replace(
            "</Invoice>", QByteArray("<Attachment>" + QByteArray(3 << 20, 'A') + "</Attachment></Invoice>"));
        QTest::newRow("a PDF") << pdf(rowsOf(usualBill), plain);
    }
    void xmlIsReadHoweverItIsPacked()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(documents::isDocument(bytes));
        const Invoice invoice = must(invoicesIn(bytes)).first();
        QCOMPARE(invoice.seller + u' ' + invoice.number + u' ' + invoice.due->toDecimal(),
                 u"Fenwick Papér FP-7711 310.40");
        QVERIFY(invoice.disagreements.isEmpty());
    }

    void aBuildThatReadsNoCodesSaysSo()
    {
        documents::Reader reader;
        QCOMPARE(must(documents::read(pdf(rowsOf(usualBill)), reader)).skipsCodes, !readsCodes);
    }

    void aSignedFileIsUnwrapped()
    {
        SKIP_ON_WINDOWS("It needs the program openssl.");
        const QTemporaryDir folder;
        must(writeFile(folder.filePath(u"in.xml"_s), ubl(usualBill)));
        for (
            const QString &command :
            {u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Fenwick -keyout key -out cert"_s,
             u"cms -sign -binary -nodetach -in in.xml -signer cert -inkey key -outform DER -out in.p7m"_s}) {
            QProcess openssl;
            openssl.setWorkingDirectory(folder.path());
            openssl.start(u"openssl"_s, command.split(u' '));
            QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        }
        const QByteArray wrapped = must(readFile(folder.filePath(u"in.p7m"_s), 1 << 20));
        QCOMPARE(must(invoicesIn(wrapped)).first().number, u"FP-7711");
        QCOMPARE(must(invoicesIn(wrapped.toBase64())).first().number, u"FP-7711");
    }

    void whatIsNoWholeInvoiceIsRefused()
    {
        for (const QByteArray &bytes : {ubl(usualBill).chopped(40), ubl({u"FP-1"_s, u"310.405"_s}),
                                        ubl({{}, u"5"_s}), QByteArray("<Document/>"), QByteArray("Dear Sirs"),
                                        QByteArray("<!DOCTYPE a [<!ENTITY b \"c\">]><Invoice>&b;</Invoice>"),
                                        pdf(rowsOf(usualBill)).left(200)})
            QCOMPARE(errorOf(invoicesIn(bytes)), ErrorCode::Unreadable);
    }

    void aPageIsHeldAgainstItsXml_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("number") << u"FP-7711"_s << u"FP-77110"_s;
        QTest::newRow("sum") << u"310.40"_s << u"1,310.40"_s;
        QTest::newRow("currency") << u"EUR"_s << u"SEK"_s;
        QTest::newRow("kind") << u"INVOICE"_s << u"credit note"_s;
        QTest::newRow("account") << usualBill.account << u"DE89 3704 0044 0532 0130 00"_s;
    }
    void aPageIsHeldAgainstItsXml()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Invoice invoice =
            must(invoicesIn(pdf(rowsOf(usualBill).replaceInStrings(from, to), ubl(usualBill)))).first();
        QCOMPARE(invoice.disagreements.size(), 1);
        QVERIFY2(invoice.disagreements.first().text().contains(to),
                 qPrintable(invoice.disagreements.first().text()));
    }

    void paymentCodesGiveTheirFields()
    {
        QStringList lines = u"SPC,0200,1,CH4431999123000889012,S,Fenwick AG"_s.split(u',');
        lines.resize(18);
        lines << u"310.40"_s << u"CHF"_s;
        lines.resize(27);
        lines << u"QRR"_s << u"210000000003139471430009017"_s << QString() << u"EPD"_s
              << uR"(//S1/10/FP\/77/11/260525/40/2:10;0:30)"_s;
        const Invoice swiss = documents::invoiceInCode(lines.join(u"\r\n")).value_or(Invoice());
        QCOMPARE(swiss.number + u' ' + isoDate(swiss.issueDate) + u' ' + textOfSum(swiss.due, swiss),
                 u"FP/77 2026-05-25 310.40\u00A0CHF");
        QCOMPARE(swiss.discounts, (QList<CashDiscount>{{10, 200}}));
        const Invoice epc =
            documents::invoiceInCode(
                u"BCD\n002\n1\nSCT\n\nFenwick\nDE12500105170648489890\nEUR310.4\n\n\nRechnung FP-7711"_s)
                .value_or(Invoice());
        QCOMPARE(epc.paymentReference + u' ' + textOfSum(epc.due, epc), u"FP-7711 310.40\u00A0EUR");
        QVERIFY(!documents::invoiceInCode(u"https://example.invalid/pay"_s));
    }
};

QTEST_GUILESS_MAIN(TestInvoiceFormats)
#include "TestInvoiceFormats.moc"
