#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

class TestColumns : public QObject
{
    Q_OBJECT

private slots:
    void byName_data()
    {
        const QByteArray row = "\n2025-03-04;Acme;5.00;EUR;007;2025-02-01;Toner;DE89";
        const char *outcome = "2025-03-04 Acme 5.00 EUR #007 @2025-02-01 =DE89 (Toner)";
        const auto header = [&](const char *name, const char *text) {
            addCase(name, "\xEF\xBB\xBF" + (text + row), outcome);
        };
        header("ours", "date;vendor;amount;currency;reference;invoice_date;memo;account");
        header("capitals", "DATE ;VENDOR ;AMOUNT ;CURRENCY ;REFERENCE ;INVOICE_DATE ;MEMO ;ACCOUNT ");
        header("English", "Date paid;Supplier Name;Amount paid;CCY;Invoice #;Invoice Date;Description;IBAN");
        header("camel case",
               "paymentDate;payeeName;totalAmount;currencyCode;invoiceNumber;invoiceDate;notes;bankAccount");
        header(
            "German",
            "Buchungstag;Begünstigter/"
            "Zahlungspflichtiger;Betrag;Währung;Rechnungs-Nr.;Rechnungsdatum;Verwendungszweck;Kontonummer");
        header("French",
               "Date de paiement;Fournisseur;Montant TTC;Devise;N° de facture;Date de facture;Libellé;RIB");
        header("Spanish",
               "Fecha de pago;Proveedor;Importe;Moneda;Nº factura;Fecha de factura;Concepto;Cuenta bancaria");
        header("Dutch",
               "Datum;Leverancier;Bedrag;Valuta;Factuurnummer;Factuurdatum;Omschrijving;Tegenrekening");
    }
    void byName() { checkCase(); }

    void amongSeveral_data()
    {
        addCase("name, not number", "Vendor,Vendor Name,Supplier type,Amount\n17,Acme,SME,5", "Acme 5.00");
        addCase("gross, not net", "Supplier,Net,VAT,Gross\nAcme,10,2,12", "Acme 12.00; warning");
        addCase("gross with three decimals", "Vendor,Net,Gross,Currency\nAcme,10.500,11.025,KWD",
                "Acme 11.025 KWD; warning", R"({"decimal": "."})");
        addCase("gross with grouped thousands", "Lieferant;Netto;Brutto\nAcme;1.000;1.191",
                "Acme 1191.00; warning", R"({"decimal": ","})");
        addCase("what is open has three decimals", "Vendor,Amount,Currency,Open\nAcme,99.125,KWD,7.125",
                "?--column", R"({"decimal": "."})");
        addCase("what is paid", "Vendor,Gross Amount,Withholding,Net Payment\nAcme,100,20,80",
                "Acme 80.00; warning");
        addCase("the third differs", "Supplier,Amount,Total,Net\nAcme,12,12,10", "Acme 12.00; warning");
        addCase("amount or total", "Supplier,Amount,VAT,Total\nAcme,10,2,12", "?--column");
        addCase("Amount and amount are one name", "Supplier,amount,Amount (USD)\nAcme,10,12", "?--column");
        addCase("equal columns need no question", "Supplier,Amount,Total\nAcme,10,10", "Acme 10.00");
        addCase("supplier or payee", "Supplier,Payee,Amount\nAcme,Factor Ltd,10", "?--column");
        addCase("name belied by content", "Supplier,Amount,VAT No\nAcme,16-Feb-11,5.00\nB,17-Feb-11,6.00",
                "?--column");
        addCase("no vendor", "date,amount,memo\n2025-03-04,5,Toner", "?--column");
        addCase("only an invoice date", "Supplier,Invoice Date,Amount\nAcme,2025-03-04,5",
                "2025-03-04 Acme 5.00 @2025-03-04; warning");
        addCase("our invoice_date stays what it is", "vendor,invoice_date,amount\nAcme,2025-03-04,5",
                "Acme 5.00 @2025-03-04");
        addCase("a ledger account", "Payee,Amount,Account\nA,5,4010\nB,6,4010\nC,7,4020",
                "A 5.00; B 6.00; C 7.00");
        addCase("the payer's own account", "Payee,Debit,Account Number\nA,5,12345678\nB,6,12345678",
                "A 5.00; B 6.00");
        addCase("routing and account", "Payee,Amount,Routing number,Account number\nAcme,5,021000021,00123",
                "Acme 5.00 =021000021/00123");
    }
    void amongSeveral() { checkCase(); }

    void currencies_data()
    {
        addCase("in the header", "Supplier,Amount in Sterling\nAcme,5", "Acme 5.00 GBP");
        addCase("in a row of units", "Supplier,Amount\n,(EUR)\nAcme,5", "Acme 5.00 EUR; -2 Note");
        addCase("thousands", "Supplier,Amount (GBP 000)\nAcme,5", "unreadable");
        addCase("cents", "vendor,amount_cents\nAcme,500", "unreadable");
        addCase("each its decimals", "vendor,amount,currency\nA,1.5,JPY\nB,1.005,kwd\nC,150,JPY",
                "B 1.005 KWD; C 150 JPY; !2 amount");
        addCase("sign against column", "vendor,amount,currency\nA,$5,EUR\nB,$5,CAD\nC,5,XYZ",
                "B 5.00 CAD; !2 amount; !4 currency");
    }
    void currencies() { checkCase(); }

    void debitsAndCredits_data()
    {
        addCase("two columns", "Payee,Debit,Credit\nA,5,\nB,,6\nC,0.00,7\nD,,",
                "A 5.00; B -6.00; C -7.00; !5 debit");
        addCase("negative debits", "Payee,Paid out,Paid in\nA,-5,\nB,,6", "A 5.00; B -6.00");
        addCase("a direction column", "Naam;Af Bij;Bedrag\nA;Af;5,00\nB;Bij;6,00", "A 5.00; B -6.00");
        addCase("a statement's text is the payee", "Details,Debit,Credit,Balance\nShop,5,,95",
                "Shop 5.00; warning");
    }
    void debitsAndCredits() { checkCase(); }

    void given_data()
    {
        const QByteArray bare = "04-03-2025;Acme;Toner;48,00;100,00\n25-03-2025;Globex;Parts;7,50;92,50";
        addCase("no header", bare, "?--column");
        addCase("no header, by number", bare, "2025-03-04 Acme 48.00; 2025-03-25 Globex 7.50",
                R"({"columns": {"date": "1", "vendor": "2", "amount": "4"}})");
        addCase("no header, one of each", "2025-03-04,Acme,5.00",
                "2025-03-04 Acme 5.00; warning; warning; warning");
        addCase("unknown language", "Saaja,Viesti,Rahat\nAcme,Toner,5", "?--column");
        addCase("unknown language, by name", "Saaja,Viesti,Rahat\nAcme,Toner,5", "Acme 5.00 (Toner)",
                R"({"columns": {"vendor": "saaja", "amount": "Rahat"}})");
        addCase("no such column", "vendor,amount\nAcme,5", "usage", R"({"columns": {"memo": "3"}})");
        addCase("none", "vendor,amount,memo\nAcme,5,x", "Acme 5.00", R"({"columns": {"memo": ""}})");
    }
    void given() { checkCase(); }
};

QTEST_GUILESS_MAIN(TestColumns)
#include "TestColumns.moc"
