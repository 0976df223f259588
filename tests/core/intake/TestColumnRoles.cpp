#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

class TestColumnRoles : public QObject
{
    Q_OBJECT

private slots:
    void direction_data()
    {
        addCase("D and K", "Payee,Amount,D/K\nAlder,5,D\nBirch,6,K\n", "Alder 5.00; Birch -6.00");
        addCase("no header", "Payee,Amount,\nAlder,5,S\nBirch,6,H\n", "Alder 5.00; Birch -6.00");
        addCase("plus and minus", "Payee,Amount,Sign\nAlder,5,-\nBirch,6,+\n", "Alder 5.00; Birch -6.00");
        addCase("words among others", "Payee,Amount,Type\nAlder,5,Sent\nBirch,6,Received\nCedar,7,Exchange\n",
                "Alder 5.00; Birch -6.00; !4 direction");
        addCase("an unknown header", "Payee,Amount,Flow\nAlder,5,In\nBirch,6,Out\n", "?--column");
        addCase("said to be none", "Payee,Amount,Hall\nAlder,5,C\nBirch,6,D\n", "Alder 5.00; Birch 6.00",
                R"({"columns":{"direction":""}})");
        addCase("a deposit alone", "Payee,Amount,Type\nAlder,5,Deposit\nBirch,6,Bill\n", "?--column");
        addCase("other letters too", "Payee,Amount,Hall\nAlder,5,C\nBirch,6,D\nCedar,7,A\n",
                "Alder 5.00; Birch 6.00; Cedar 7.00");
        addCase("a falling balance", "Payee,Amount,Balance\nAlder,-5,95\nBirch,6,101\nCedar,-7,94\n",
                "Alder 5.00; Birch -6.00; Cedar 7.00");
        addCase("newest first", "Payee,Amount,Balance\nCedar,-7,94\nBirch,6,101\nAlder,-5,95\n",
                "Cedar 7.00; Birch -6.00; Alder 5.00");
        addCase("a debt that grows", "Payee,Amount,Balance\nAlder,5,5\nBirch,6,11\nCedar,7,18\nBank,-18,0\n",
                "?--outgoing");
        addCase(
            "a statement with more receipts",
            "Payee,Type,Amount\nAlder,Debit Transfer,-5\nBirch,Credit Transfer,6\nCedar,Credit Transfer,7\n",
            "?--outgoing");
        addCase("a bank's header",
                "Booking date,Payee,Amount\n2025-04-17,Alder,-5\n2025-04-17,Birch,6\n2025-04-17,Cedar,7\n",
                "?--outgoing");
        addCase("Odoo's payments", "Payee,Amount,Payment Type\nAlder,5,Send\nBirch,6,Receive\n",
                "Alder 5.00; Birch -6.00");
        addCase("only the balance knows", "Payee,Amount,Balance\nAlder,5,95\nBirch,6,101\nCedar,7,94\n",
                "unreadable");
    }

    void direction() { checkCase(); }

    void currency_data()
    {
        addCase("by its cells", "Payee,Amount,Unit\nAlder,5,EUR\nBirch,6,JPY\n",
                "Alder 5.00 EUR; Birch 6 JPY");
        addCase("words that are codes", "Payee,Amount,Unit\nAlder,5,CUP\nBirch,6,TOP\n",
                "Alder 5.00; Birch 6.00");
        addCase("the booked pair",
                "Payee,Original amount,Original currency,Billed,Billing currency\nAlder,9400,JPY,58.03,EUR\n",
                "Alder 58.03 EUR");
        addCase("that of another amount",
                "Payee,Amount,Foreign amount,Foreign currency\nAlder,58.03,9400,JPY\n", "Alder 58.03");
        addCase(
            "that of the foreign amount",
            "Payee,Currency,Amount,Amount (Foreign Currency)\nAlder,EUR,10.90,10.00\nBirch,JPY,6.70,1000\n",
            "Alder 10.00 EUR; Birch 1000 JPY");
        addCase("that of either amount",
                "Payee,Currency,Amount,Amount (Foreign Currency)\nAlder,EUR,10.90,10.00\n", "?--column");
        addCase("spelt out in the header", "Saaja;Määrä EUROA\nAlder;5,10\n", "Alder 5.10 EUR");
        addCase("two that differ", "Payee,One,Amount,Two\nAlder,EUR,5,GBP\n", "?--column");
    }

    void currency() { checkCase(); }

    void parties_data()
    {
        addCase("the payer in each row", "Company,Contact,Amount\nWorks Ltd,Alder,5\nWorks Ltd,Birch,6\n",
                "Alder 5.00; Birch 6.00");
        addCase("one vendor", "Vendor,Contact,Amount\nAlder,Ann Oak,5\nAlder,Bo Elm,6\n",
                "Alder 5.00; Alder 6.00");
        addCase("payees under any header",
                "Firma,Wer,Betrag\nWorks GmbH,Alder GmbH,5\nWorks GmbH,Birch KG,6\n", "?--column");
        addCase("a number and a name", "Vendor,Name,Amount\nV001,Alder,5\nV002,Birch,6\n",
                "Alder 5.00; Birch 6.00");
        addCase("a refund", "Payer,Payee,Debit,Credit\nWorks,Alder,5,\nBirch,Works,,6\n",
                "Alder 5.00; Birch -6.00");
        addCase("the own account beside theirs",
                "IBAN,Payee,Zu,Amount\nDE89370400440532013000,Alder,NL91ABNA0417164300,"
                "5\nDE89370400440532013000,Birch,GB82WEST12345698765432,6\n",
                "Alder 5.00 =NL91ABNA0417164300; Birch 6.00 =GB82WEST12345698765432");
        addCase(
            "a number or an IBAN",
            "Payee,Amount,Payee account number,Payee IBAN\nAlder,5,12345678,\nBirch,6,,NL91ABNA0417164300\n",
            "Alder 5.00 =12345678; Birch 6.00 =NL91ABNA0417164300");
        addCase("one account for all",
                "IBAN,Payee,Amount\nDE89370400440532013000,Alder,5\nDE89370400440532013000,Birch,6\n",
                "?--column");
    }

    void parties() { checkCase(); }

    void erpsAndLanguages_data()
    {
        addCase("an invoice number over a reference",
                "Supplier,Reference,Invoice no,Amount\nAlder,PAY-1,AT-31,5\n", "Alder 5.00 #AT-31");
        addCase("an invoice number by its cells", "Supplier,Paper,Amount\nAlder,INV-31,5\n",
                "Alder 5.00 #INV-31");
        addCase("DATEV",
                "Geschäftspartner-Name;Geschäftspartner-Konto;Rechnungsbetrag;WKZ;Interne "
                "Re.-Nr.;Rechnungs-Nr.\nAlder;70001;5,10;EUR;9;AT-31\n",
                "Alder 5.10 EUR #AT-31");
        addCase("Odoo",
                "Number,Invoice Partner Display Name,Reference,Untaxed Amount Signed,Total "
                "Signed\nBILL/1,Alder,AT-31,5.00,5.00\n",
                "Alder 5.00 #AT-31");
        addCase("NetSuite",
                "Transaction Number,Document Number,Name,Amount (Foreign "
                "Currency),Amount\nVB9,AT-31,Alder,4.00,5.00\n",
                "Alder 5.00 #AT-31");
        addCase(
            "a bill of two lines",
            "ContactName,InvoiceNumber,Total,LineAmount\nAlder,AT-31,12.00,7.00\nAlder,AT-31,12.00,5.00\n",
            "Alder 12.00 #AT-31; -3 A further line of the bill above; warning");
        addCase("a sale",
                "Belegart;Lieferant;Betrag\nRechnungseingang;Alder;5,10\nRechnungsausgang;Birch;6,10\n",
                "Alder 5.10; !3 row");
        addCase("a cheque's number", "Transaction Type,Num,Vendor,Amount\nCheck,1001,Alder,5\n",
                "Alder 5.00");
        addCase("Business Central", "Account Type,Account No.,Description,Amount\nVendor,10000,Alder,5\n",
                "Alder 5.00; warning");
        addCase("Italian", "Fornitore;Numero fattura;Importo;Valuta;Causale\nAlder;31;5,10;EUR;Legno\n",
                "Alder 5.10 EUR #31 (Legno)");
        addCase("Portuguese", "Fornecedor;Fatura;Montante;Moeda\nAlder;31;5,10;EUR\n", "Alder 5.10 EUR #31");
        addCase("Polish", "Nazwa odbiorcy;Nr faktury;Kwota;Waluta;Tytuł\nAlder;31;5,10;PLN;Deski\n",
                "Alder 5.10 PLN #31 (Deski)");
        addCase("Swedish", "Leverantör;Fakturanummer;Belopp;Valuta\nAlder;31;5,10;SEK\n",
                "Alder 5.10 SEK #31");
    }

    void erpsAndLanguages() { checkCase(); }

    void historyHasOnlyWhatWasPaid()
    {
        ReadOptions history = readOptions();
        history.purpose = Purpose::History;
        const QByteArray rows =
            "Payee,Amount,Outcome\nAlder,5,Completed\nBirch,6,Pending\nCedar,7,Reverted\nDunn,8,Draft\n";
        QCOMPARE(outcomeOf(rows, history), u"Alder 5.00; !3 row; !4 row; !5 row"_s);
        QCOMPARE(outcomeOf(rows), u"Alder 5.00; Birch 6.00; Dunn 8.00; !4 row"_s);
    }

    void aStatusIsKnownOrNamed()
    {
        ReadOptions history = readOptions();
        history.purpose = Purpose::History;
        for (const char *status : {"Umsatz vorgemerkt", "Non contabilizzato", "Not yet booked", "REFUNDED",
                                   "Stop payment", "Venter"})
            QCOMPARE(outcomeOf("Payee,Amount,Status\nAlder,5,Paid\nBirch,6,"_ba + status + '\n', history),
                     u"Alder 5.00; !3 row"_s);
        QCOMPARE(outcomeOf("Payee,Amount,Status\nAlder,5,Z9\n", history), u"Alder 5.00; warning"_s);
    }

    void aBillAndItsPaymentAreNeverBothTaken()
    {
        ReadOptions history = readOptions();
        history.purpose = Purpose::History;
        QCOMPARE(outcomeOf("Name 1,Document Type,Amount\nAlder,KR,-5\nAlder,KZ,5\nBirch,KR,-6\n", history),
                 u"Alder 5.00; !2 row; !4 row"_s);
        const QByteArray bills =
            "Vendor,Type,Amount\nAlder,Bill,5\nAlder,Bill Payment (Check),-5\nBirch,Bill,6\n";
        QCOMPARE(outcomeOf(bills, history), u"?--outgoing"_s);
        QCOMPARE(outcomeOf(bills), u"Alder 5.00; Birch 6.00; !3 row"_s);
    }

    void aRunOfBillsThatArePaidIsFlagged()
    {
        for (const char *rows :
             {"Payee,Total,Amount due\nAlder,5.00,0.00\n",
              "Date,Payee,Amount,Paid on\n2025-04-17,Alder,5,2025-04-01\n2025-04-17,Birch,6,\n"}) {
            const QList<Doubt> doubts = read({{}, rows}, readOptions())->doubts;
            QCOMPARE(doubts.size(), 1);
            QCOMPARE(doubts.first().kind, FindingKind::FlaggedInSource);
        }
    }

    void thePreviewSaysWhatItUnderstood()
    {
        const Preview shown =
            *preview({{}, "Naam;Af Bij;Bedrag;Code;Status\nAlder;Af;5,10;GT;OK\n"}, readOptions());
        QCOMPARE(shown.understood,
                 (QStringList{u"Read: vendor from “Naam”, amount from “Bedrag”."_s,
                              u"Money out is where “Af Bij” is “Af”."_s,
                              u"What was not paid, or is a credit note, shows in “Status”."_s,
                              u"Ignored: “Code”."_s}));
    }
};

QTEST_GUILESS_MAIN(TestColumnRoles)
#include "TestColumnRoles.moc"
