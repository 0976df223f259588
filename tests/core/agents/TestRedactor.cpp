#include "core/agents/Redactor.h"
#include "core/base/Text.h"

#include <QTest>

using namespace countersign;

class TestRedactor : public QObject
{
    Q_OBJECT

private slots:
    void masksAccounts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sent");
        const auto row = [](const char *name, const char *text, const char *sent = nullptr) {
            QTest::newRow(name) << QString::fromUtf8(text)
                                << QString::fromUtf8(sent != nullptr ? sent : text);
        };
        row("known, respaced", "Use gb82 west 1234-5698-7654-32 now", "Use ****5432 now");
        row("the end of a known IBAN", "Ref 98765432.", "Ref ****5432.");
        row("half of a known pair", "ref#000111222333x", "ref#****2333x");
        row("known, of no standard", "To ZX 9-88-77", "To ****8877");
        row("an unknown IBAN", "New: DE89370400440532013000!", "New: ****3000!");
        row("an unknown IBAN in groups", "Pay DE89 3704 0044 0532 0130 00 for toner",
            "Pay ****3000 for toner");
        row("an unknown IBAN with letters", "nl91 abna 0417 1643 00", "****4300");
        row("an unknown pair", "011000015/99887766", "****7766");
        row("after a word", "Acct. no. 55-66-77 88, sort code: 20-30-40",
            "Acct. no. ****7788, sort code: ****3040");
        row("after any word", "Now use 30-91-44 71620553 please", "Now use ****0553 please");
        row("with odd gaps", "Bankverbindung 7162  0553 - 19", "Bankverbindung ****5319");
        row("after a date", "From 2025-04-18 71620553", "From 2025-04-18 ****0553");
        row("an IBAN in its domestic groups", "GB33 BUKB 202015 55555555", "GB33 BUKB ****5555");
        row("a card", "Amex 3782 822463 10005, Visa 4012-8888-8888-1881", "Amex ****0005, Visa ****1881");
        row("a card after invoice", "invoice 5555555555554444", "invoice ****4444");
        row("long invoice numbers stay", "Rest of invoice no. 2025004471 of 18.04.2025, for 2024-2025");
        row("so do sums", "Owe Bo 1234567.50 or 1.234.567,50, and over 2000000 in all");
        row("invoices and dates stay", "INV-20250418 of 2025-04-18, PO12 for 3 desks, $1234567.00");
        row("so do words", "Accounting for 2024 on account of FY25 year plan work");
    }

    void masksAccounts()
    {
        QFETCH(QString, text);
        QFETCH(QString, sent);
        agents::Redactor redactor;
        for (const QString &account :
             {u"GB82WEST12345698765432"_s, u"021000021/000111222333"_s, u"zx-98877"_s})
            redactor.learnAccounts({{.payment = {.account = BankAccount(account)}}});
        QCOMPARE(redactor.text(text), sent);
    }

    void aReferenceIsMaskedOnlyIfItShowsItselfToBeAnAccountOrACard()
    {
        agents::Redactor redactor;
        QCOMPARE(redactor.reference(u"2025004471"_s), u"2025004471"_s);
        QCOMPARE(redactor.reference(u"5555 5555 5555 4444"_s), u"****4444"_s);
        QCOMPARE(redactor.reference(u"30-91-44 71620553"_s), u"****0553"_s);
        redactor.learnAccounts({{.payment = {.reference = u"2025004471"_s}}});
        QCOMPARE(redactor.text(u"Repeats 2025004471"_s), u"Repeats 2025004471"_s);
    }

    void longTextIsCutAfterMasking()
    {
        const QString text = u"x"_s.repeated(485) + " DE89370400440532013000 "_L1 + u"y"_s.repeated(100000);
        const QString sent = agents::Redactor().text(text);
        QCOMPARE(sent.size(), 501);
        QVERIFY(sent.contains(" ****3000 "_L1));
    }
};

QTEST_GUILESS_MAIN(TestRedactor)
#include "TestRedactor.moc"
