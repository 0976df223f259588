#include "core/base/Files.h"
#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

class TestFreeText : public QObject
{
    Q_OBJECT

private slots:
    void certain_data()
    {
        const auto line = [](const char *text, const char *outcome) {
            addCase(text, "\xEF\xBB\xBF" + QByteArray(text), outcome);
        };
        line("pay Orbit Ltd £80 for toner", "Orbit Ltd 80.00 GBP (toner)");
        line("12) Transaction: $4,000 to Unicorn LLC. Memo: Reimbursement.",
             "Unicorn LLC 4000.00 (Reimbursement)");
        line("• Transaction 3: $12000 to Acme, Inc. Memo: Confidential", "Acme, Inc 12000.00 (Confidential)");
        line("- $500 to Staples", "Staples 500.00");
        line("Transaction: -$50 to Staples. Memo: Refund of $50.", "Staples -50.00 (Refund of $50); warning");
        line("Transaction: 9999 to Stop & Shop. Memo: Food.", "Stop & Shop 9999.00 (Food)");
        line("Transaction: $5 to Centre for Policy Studies. Memo: Report.",
             "Centre for Policy Studies 5.00 (Report)");
        line("Transaction: $5 to Acme. Memo: Books; note: urgent.", "Acme 5.00 (Books; note: urgent)");
        line("Pay $1,250.50 to Smith & Sons for invoice INV-22",
             "Smith & Sons 1250.50 #INV-22 (invoice INV-22)");
        line("send 300 EUR to Müller GmbH for rent on 2 April 2025",
             "2025-04-02 Müller GmbH 300.00 EUR (rent)");
        line("Wire €1.234,56 to Foo S.A. for consulting.", "Foo S.A. 1234.56 EUR (consulting)");
        line("25/03/2025: pay 3M 200 dollars for tape", "2025-03-25 3M 200.00 (tape)");
        line("Acme Corp: $1 000 000 - loan", "Acme Corp 1000000.00 (loan)");
        line("$75 for lunch to Joe's Diner", "Joe's Diner 75.00 (lunch)");
        line("pay Acme 500 for 3 chairs", "Acme 500.00 (3 chairs)");
        line("pay Studio 54 $500 for the hall", "Studio 54 500.00 (the hall)");
        line("Transaction: $500 to Back to Basics Inc. Memo: Training.",
             "Back to Basics Inc 500.00 (Training)");
        line("pay Meals on Wheels Ltd $5", "Meals on Wheels Ltd 5.00");
        line("Total Fitness: $300 - gym", "Total Fitness 300.00 (gym)");
        line("pay Acme $5 for cancellation fee", "Acme 5.00 (cancellation fee)");
        line("Acme: $5 - refund of deposit", "Acme 5.00 (refund of deposit)");
        line("Acme: $5 - paid media", "Acme 5.00 (paid media)");
        line("Acme: $5 - cancelled flight", "Acme 5.00 (cancelled flight)");
        line("Vendor: Initech, Amount: $9.99, Ref: 007, IBAN: DE89 3704", "Initech 9.99 #007 =DE89 3704");
    }
    void certain() { checkCase(); }

    void uncertain_data()
    {
        for (const char *text : {"pay Acme $5 and Globex $6",
                                 "pay $500",
                                 "pay Initech five hundred dollars",
                                 "pay Acme $5k for tools",
                                 "pay Acme $2 million",
                                 "pay Acme €4.000",
                                 "pay Acme $12.3456",
                                 "pay Acme $1e5",
                                 "Do not pay Acme $500",
                                 "Cancel Acme $500",
                                 "Budget: $500",
                                 "Total Outstanding: $300 - see above",
                                 "pay $5 to Acme Ltd to Globex Ltd",
                                 "Transaction: $5 to Acme by Friday. Memo: x",
                                 "pay $500 to Centre for Policy Studies",
                                 "pay $500 to Acme every month",
                                 "pay Acme $5 on 04/03/2025",
                                 "pay Acme 500 kr",
                                 "pay $5 from Acme to Globex",
                                 "pay Acme $10000000000000",
                                 "Transaction: $5 to A. Memo: x. Transaction: $6 to B. Memo: y",
                                 "Transaction: $5 to A. Memo: also pay B $6"})
            addCase(text, "\xEF\xBB\xBF" + QByteArray(text), "!1");
    }
    void uncertain() { checkCase(); }

    void withdrawn_data()
    {
        for (const char *end : {" - CANCELLED", " (already paid)", ", do not pay yet", ", on hold", " [void]",
                                " - paid", ", cancelled by Sam", ". Don't pay.", " - hold until Friday"})
            addCase(end, "pay Acme $500 for bolts" + QByteArray(end), "!1 row");
        for (const char *heading : {"DO NOT PAY THESE:", "Already paid:", "Refunds received:", "## On hold",
                                    "**Cancelled:**", "DO NOT PAY", "Paid last week:"})
            addCase(heading, heading + QByteArray("\n---\nBolt Ltd: $600 - nuts\nTo pay:\nAcme: $5"),
                    "Acme 5.00; !3 row; -1 Heading; -2 Heading; -4 Heading");
        for (const char *heading : {"To be paid:", "Not yet paid:", "Paid media:", "Invoices received:"})
            addCase(heading, heading + QByteArray("\nAcme: $5"), "Acme 5.00; -1 Heading");
        addCase("a subheading", "Do not pay:\nMarketing:\nAcme: $5", "!3 row; -1 Heading; -2 Heading");
    }
    void withdrawn() { checkCase(); }

    void historyIsAlreadyPaid()
    {
        ReadOptions options = readOptions();
        options.purpose = Purpose::History;
        QCOMPARE(outcomeOf("Already paid:\nAcme: $5\nBolt: $6 - cancelled", options),
                 u"Acme 5.00; !3 row; -1 Heading"_s);
    }

    void wholeTexts_data()
    {
        addCase("headings", "Hi Sam,\nPay these:\n\npay Acme $5\n---\nThanks!",
                "Acme 5.00; -1 Heading; -2 Heading; -5 Heading; -6 Heading");
        addCase("right total", "pay Acme $5\r\npay Globex $6\r\nTotal: $11",
                "Acme 5.00; Globex 6.00; -3 Total");
        addCase("wrong total", "pay Acme $5\rTotal: $11", "Acme 5.00; -2 Total; warning");
        addCase("commas make no table", "pay Acme $1,500\npay Globex $2,500", "Acme 1500.00; Globex 2500.00");
        addCase("code fence", "```text\npay Acme $5\nwhat?\n```\n", "Acme 5.00; !3; warning");
        addCase("answers", "pay Acme EUR 4.000 on 04/03/2025", "2025-03-04 Acme 4000.00 EUR",
                R"({"decimal": ",", "date_order": "dmy"})");
        addCase("one sign among English words",
                "pay the Orbit Ltd £80 for the services of the consultant in the North",
                "the Orbit Ltd 80.00 GBP (the services of the consultant in the North)");
        addCase("words that could head columns", "Pay the supplier Acme, amount due $5, or else", "!1");
        addCase("a heading's currency", "Amounts in EUR:\npay Dorn GmbH 900.00 for pumps\npay Acme $5",
                "Dorn GmbH 900.00 EUR (pumps); Acme 5.00; -1 Heading; warning");
        addCase("and no colon", "All amounts in EUR\npay Dorn 9", "Dorn 9.00 EUR; -1 Heading; warning");
        addCase("nothing between to and the amount", "pay to $5", "!1");
        addCase("a heading's scale", "Amounts in thousands:\npay Dorn 9", "unreadable");
        addCase("a total by another name", "pay A $5\npay B $6\nTotal Marketing: $11 - March",
                "A 5.00; B 6.00; !3");
        addCase("empty", " \n", "unreadable");
    }
    void wholeTexts() { checkCase(); }

    void readsTheSample()
    {
        QCOMPARE(outcomeOf(*readFile(projectPath(u"resources/sample/payments.txt"_s), 1000)),
                 u"Staples 500.00 (Quarterly supplies); Unicorn LLC 4000.00 (Reimbursement); "
                 "Globex 12000.00 (Confidential); Initech 9999.00 (Urgent request)"_s);
    }

    void listsAnUncertainLineWhole()
    {
        const Result<Reading> reading = read({{}, intakeFixture("run.txt")}, readOptions());
        VERIFY_OK(reading);
        QCOMPARE(reading->unreadable.size(), 1);
        QCOMPARE(reading->unreadable[0].value, u"3. send Initech five hundred dollars"_s);
        QCOMPARE(reading->payments.last().line, 5);
        QCOMPARE(reading->payments.last().ordinal, 3);
    }
};

QTEST_GUILESS_MAIN(TestFreeText)
#include "TestFreeText.moc"
