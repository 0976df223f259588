#include "core/base/Json.h"
#include "core/documents/Marks.h"
#include "core/documents/Reading.h"
#include "core/documents/page/PrintedInvoice.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/InvoiceFiles.h"

using namespace countersign;
using namespace countersign::test;

class TestPrintedInvoices : public QObject
{
    Q_OBJECT

private slots:
    void aValueNeedsItsLabel_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        const auto add = [](const char *name, const char *rows, const char *field, const char *value) {
            QTest::newRow(name) << QString::fromUtf8(rows) << QString::fromUtf8(field)
                                << QString::fromUtf8(value);
        };
        add("beside", "Kundennummer|88120;Rechnungs-Nr.:|2026/0142", "number", "2026/0142");
        add("above", "Invoice no.|Order no.;INV-77|PO-1234", "number", "INV-77");
        add("in the title", "Facture n° F 2026-17 du 03/04/2026", "number", "F 2026-17");
        add("two numbers", "Invoice number|A-100;Invoice number|A-200;Total|5.00", "number", "");
        add("a credit's own number", "Credit note|;Credit note no.|CN-9;Original invoice no.|INV-77",
            "number", "CN-9");
        add("a credit", "Gutschrift Nr. 12;Gesamtbetrag|5,00", "type", "credit_note");
        add("a line that is a credit", "Rechnung Nr. 12;Gutschrift|-5,00", "type", "invoice");
        add("French order", "Facture n° 17 du 03/04/2026", "issue_date", "2026-04-03");
        add("no order", "Invoice no. 17;Invoice date|03/04/2026", "issue_date", "");
        add("order by another date", "Invoice no. 17;Invoice date|03/04/2026;Due date|03/18/2026",
            "issue_date", "2026-03-04");
        add("only a delivery date", "Invoice no. 17;Delivery date|2026-03-04", "issue_date", "");
        add("share capital", "Facture;Total TTC|1 200,50 €;SARL au capital de 120 000,00 €", "total",
            "1200.50");
        add("Swiss thousands", "Rechnung;Rechnungstotal|CHF 12'345.60", "due", "12345.60");
        add("a total before tax", "Invoice no. 17;Total|100.00;Levy|19.00;Altogether|119.00", "total", "");
        add("a deposit", "Invoice total|900.00;Deposit received|300.00;Balance due|600.00", "due", "600.00");
        add("a deposit and no balance", "Invoice total|900.00;Deposit received|300.00", "due", "");
        add("a deduction in unknown words", "Invoice total|900.00;Voucher|300.00;Thus|600.00", "due", "");
        add("dollars", "Invoice total|$900.00", "currency", "");
        add("named dollars", "Invoice total|$900.00;All amounts in CAD", "currency", "CAD");
        add("the buyer's VAT id", "Invoice no. 17;Your VAT no. DE136695976", "seller_vat", "");
        add("groups of digits", "Rechnungsnummer|728 810 4455", "number", "728 810 4455");
        add("two languages", "Rechnungsnr. / Invoice No.|: 448120", "number", "448120");
        add("under the title", "Invoice;# INV-214;Total|5.00", "number", "INV-214");
        add("with its date", "Rechnung;Nummer/Datum;90041877 / 09.11.2026", "issue_date", "2026-11-09");
        add("a letter's date", "Graz, am 14. Jänner 2026;Rechnung 26-0733", "issue_date", "2026-01-14");
        add("a column of credits", "Rechnung Nr. 12;Text|Belastung|Gutschrift", "type", "invoice");
        add("brackets", "Credit memo;Total|($415.00)", "total", "-415.00");
    }
    void aValueNeedsItsLabel()
    {
        QFETCH(QString, rows);
        QFETCH(QString, field);
        QFETCH(QString, value);
        const Result<Invoice> invoice =
            documents::invoiceOn(documents::Layout(must(m_reader.open(pdf(rows.split(u';')))).pages));
        QVERIFY(invoice);
        QCOMPARE(textAt(toJson(*invoice), qPrintable(field)), value);
    }

    void aQuotationIsNoInvoice()
    {
        QCOMPARE(
            errorOf(documents::read(
                pdf(u"Angebot Nr. 17;Gesamtbetrag|119,00 €;Die Rechnung folgt nach der Lieferung"_s.split(
                    u';')),
                m_reader)),
            ErrorCode::Refused);
    }

    void aDirectDebitNamesNoAccountToPay()
    {
        const auto readWith = [&](const QString &terms) {
            return must(documents::read(pdf(rowsOf({u"FP-1"_s, u"5.00"_s}) << terms), m_reader))
                .invoices.first();
        };
        const Invoice collected = readWith(
            u"The sum will be collected by direct debit from your account DE89370400440532013000."_s);
        QVERIFY(collected.isCollected && collected.accounts.isEmpty());
        QCOMPARE(collected.printed.accounts.size(), 1);
        QVERIFY(!readWith(u"If you have given us a mandate, it will be collected by direct debit."_s)
                     .isCollected);
    }

    void aPictureIsReadByOcrAndMarked()
    {
        must(m_reader.open(pdf(rowsOf({u"FP-7711"_s, u"1,310.40"_s}))));
        const QByteArray picture = must(m_reader.draw(0));
        must(m_reader.open(picture));
        const documents::Page page = must(m_reader.recognise(0));
        const Invoice invoice = documents::invoiceOn(documents::Layout({page})).value_or(Invoice());
        QCOMPARE(invoice.readFrom, Invoice::Ocr);
        QCOMPARE(invoice.number + u' ' + textOfSum(invoice.due, invoice), u"FP-7711 1,310.40\u00A0EUR");
        QCOMPARE(documents::placesOf(u"1310.40"_s, page).size(), 1);
        QCOMPARE(documents::placesOf(u"310.40"_s, page).size(), 0);
    }

private:
    documents::Reader m_reader;
};

QTEST_GUILESS_MAIN(TestPrintedInvoices)
#include "TestPrintedInvoices.moc"
