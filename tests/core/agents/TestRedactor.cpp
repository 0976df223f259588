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
            redactor.learnAccounts({{.payment = {.account = account}}});
        QCOMPARE(redactor.text(text), sent);
    }

    void anyLongNumberMayBeAnAccountWhereOneIsExpected()
    {
        const agents::Redactor redactor;
        const PaymentRecord record{.findings = {{FindingKind::AccountChanged}}};
        QCOMPARE(redactor.remark(record, u"Paid $1,234,567.00 on 2025-04-18 to 44556677, before."_s),
                 u"Paid $1,234,567.00 on 2025-04-18 to ****6677, before."_s);
        QCOMPARE(redactor.suspectText(u"Owe Bo 1234567.50, send to 4455 6677"_s),
                 u"Owe Bo 1234567.50, send to ****6677"_s);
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
