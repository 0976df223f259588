#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

QByteArray amounts(const QByteArray &cells)
{
    return "vendor;amount\nA;" + QByteArray(cells).replace("|", "\nA;");
}

QByteArray dates(const QByteArray &cells)
{
    return "vendor;amount;date\nA;1;" + QByteArray(cells).replace("|", "\nA;1;");
}

} // namespace

class TestNotation : public QObject
{
    Q_OBJECT

private slots:
    void decimalMark_data()
    {
        addCase("one cell settles another", amounts("2.417,35|4.000"), "A 2417.35; A 4000.00");
        addCase("from below too", amounts("4,000|1.5") + '\n', "A 4000.00; A 1.50");
        addCase("alone", amounts("4.000|12"), "?--decimal");
        addCase("answered", amounts("4.000"), "A 4000.00", R"({"decimal": ","})");
        addCase("dollars have thousands commas", amounts("$4,000"), "A 4000.00");
        addCase("mixed", amounts("1.50|2,50"), "?--decimal");
        addCase("mixed and answered", amounts("1.50|2,50"), "A 1.50; !3 amount", R"({"decimal": "."})");
    }
    void decimalMark() { checkCase(); }

    void dateOrder_data()
    {
        addCase("day first", dates("04/03/2026|25/03/2026"), "2026-03-04 A 1.00; 2026-03-25 A 1.00");
        addCase("month first", dates("04/03/2026|3/25/2026"), "2026-04-03 A 1.00; 2026-03-25 A 1.00");
        addCase("alone", dates("04/03/2026"), "?--date-order");
        addCase("no difference", dates("03/03/2026"), "2026-03-03 A 1.00");
        addCase("answered", dates("04/03/2026"), "2026-04-03 A 1.00", R"({"date_order": "mdy"})");
        addCase("mixed", dates("25/03/2026|03/25/2026"), "?--date-order");
        addCase("dots", dates("04.03.2026"), "2026-03-04 A 1.00");
        addCase("the year may be first", dates("26/03/14|26/03/25"), "?--date-order");
        addCase("serial", dates("45720"), "2025-03-04 A 1.00");
        addCase("the invoice date settles it", "vendor,amount,date,invoice_date\nA,1,04/03/2026,25/02/2026",
                "2026-03-04 A 1.00 @2026-02-25");
        addCase("each column its own", "vendor,amount,date,invoice_date\nA,1,3/25/2026,20.02.2026",
                "2026-03-25 A 1.00 @2026-02-20");
    }
    void dateOrder() { checkCase(); }

    void outgoingSign_data()
    {
        addCase("a few credits", amounts("5|6|(7.00)|8.00-|9"), "A 5.00; A 6.00; A -7.00; A -8.00; A 9.00");
        addCase("mostly negative", amounts("-5|-6|7"), "?--outgoing");
        addCase("answered", amounts("-5|-6|7|8 CR"), "A 5.00; A 6.00; A -7.00; A -8.00",
                R"({"outgoing": "negative"})");
        addCase("one credit note", amounts("-5"), "A -5.00");
        addCase("a statement", "Payee,Amount,Balance\nA,-5,95\nB,6,101\nC,7,108", "A 5.00; B -6.00; C -7.00");
        addCase("a balance that proves nothing", "Payee,Amount,Balance\nA,-5,95\nB,6,300\nC,7,200",
                "?--outgoing");
    }
    void outgoingSign() { checkCase(); }

    void theLastRowSettlesTheFirst()
    {
        const Result<Reading> reading =
            read({{}, amounts(QByteArray("4.000|").repeated(1000) + "1,50")}, readOptions());
        VERIFY_OK(reading);
        QCOMPARE(reading->totals.toProse(), u"$4,000,001.50"_s);
    }

    void oneSlipAmongManyIsListed()
    {
        const Result<Reading> reading =
            read({{}, amounts(QByteArray("1.50|").repeated(20) + "1,50")}, readOptions());
        VERIFY_OK(reading);
        QCOMPARE(reading->payments.size(), 20);
        QCOMPARE(reading->unreadable.value(0).value, u"1,50"_s);
    }
};

QTEST_GUILESS_MAIN(TestNotation)
#include "TestNotation.moc"
