#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

void row(const char *name, const char *history, const char *run, const char *statuses)
{
    QTest::newRow(name) << QString::fromUtf8(history) << QString::fromUtf8(run)
                        << QString::fromUtf8(statuses);
}

void sharedItems()
{
    row("one of a transfer's invoices alone", "2026-03-03,Fen,900,F-521 + F-522",
        "2026-03-17,Fen,400,F-522;2026-03-17,Fen,70,F-610", "held approved");
    row("a paid invoice among several", "2026-03-03,Fen,400,F-522",
        "2026-04-17,Fen,900,,,Invoices F-522 and F-610;2026-04-17,Fen,800,,,Invoices F-700 and F-701",
        "held approved");
    row("the invoice in the original's memo", "2026-03-03,Fen,400,8801,,F-522 pumps",
        "2026-05-20,Fen,400,F-522", "held");
    row("a number in two wordings", "2026-03-03,Fen,400,,,Lasku 44715",
        "2026-03-20,Fen,400,,,Maksu laskusta 44715", "held");
    row("an invoice numbered like a year", "2026-03-03,Fen,400,,,Invoice 2026",
        "2026-03-20,Fen,400,,,Invoice no 2026", "held");
    row("a word between label and number", "2026-03-03,Fen,400,,,Faktura VAT FV/123/26",
        "2026-03-20,Fen,400,,,Za FV/123/26", "held");
    row("one of several in passing", "2026-03-03,Fen,900,,,Invoices 5631 and 5632",
        "2026-03-20,Fen,400,,,Chairs 5632", "held");
    row("next month's rent for one unit", "2026-03-03,Fen,400,,,Rent unit B204",
        "2026-04-03,Fen,400,,,Rent unit B204", "approved");
    row("the vendor's own number as the reference", "2026-03-03,Fen,400,V00124,,Payment 66104 chairs",
        "2026-03-20,Fen,400,V00124,,Payment 66377 chairs", "held");
    row("a code in both memos", "2026-03-03,Fen,400,F-100,,Pump XR-200",
        "2026-05-20,Fen,400,F-522,,Pump XR-200", "approved");
}

void certainDuplicates()
{
    row("same memo on the window's last day", "2026-05-04,Fen Tools,310,,,Saw blades",
        "2026-05-11,FEN-TOOLS,310.00,,,saw blades!", "rejected");
    row("same memo the day after it", "2026-05-04,Fen Tools,310,,,Saw blades",
        "2026-05-12,Fen Tools,310,,,Saw blades", "approved");
    row("the window looks both ways", "2026-05-11,Fen Tools,310,,,Saw blades",
        "2026-05-04,Fen Tools,310,,,Saw blades", "rejected");
    row("same reference years ago", "2022-02-07,Fen Tools,310,FT-88213", "2026-05-04,Fen Tools,310,ft-88213",
        "rejected");
    row("the first of three survives", "",
        "2026-05-04,Fen,9,F-771;2026-05-04,Fen,9,F-771;2026-05-04,Fen,9,F-771", "approved rejected rejected");
    row("a reminder's memo", "2026-05-04,Fen,90,F-771,,Saw blades", "2026-05-19,Fen,90,F-771,,Reminder",
        "rejected");
    row("a credit that names another invoice",
        "2026-03-02,Fen,500,F-204;2026-05-04,Fen,90,F-771;2026-05-05,Fen,-90,F-204",
        "2026-05-06,Fen,90,F-771", "rejected");
    row("a credit that is older than the invoice",
        "2026-05-04,Fen,90,F-771,2026-04-28;2026-05-05,Fen,-90,C-1,2026-01-09",
        "2026-05-06,Fen,90,F-771,2026-04-28", "rejected");
    row("a credit cancels only one", "2026-05-04,Fen,90,F-771;2026-05-05,Fen,-90,C-1",
        "2026-05-06,Fen,90,F-771;2026-05-06,Fen,90,F-771", "approved rejected");
}

void lossyMatches()
{
    const char *paid = "2026-03-10,Marsh Electrical Ltd,2417.35,ME-40718,2026-03-02";
    const auto slip = [&](const char *name, const char *line) {
        row(name, paid, QByteArray("2026-05-04,").append(line).constData(), "held");
    };
    slip("repunctuated", "Marsh Electrical Ltd,2417.35,ME 40718,2026-03-02");
    slip("labelled", "Marsh Electrical Ltd,2417.35,INV#ME-40718,2026-03-02");
    slip("suffixed", "Marsh Electrical Ltd,2417.35,ME-40718 COPY,2026-03-02");
    slip("look-alike", "Marsh Electrical Ltd,2417.35,ME-4O7I8,2026-03-02");
    slip("transposed and redated", "Marsh Electrical Ltd,2417.35,ME-47018,2026-04-20");
    slip("a digit dropped", "Marsh Electrical Ltd,2417.35,ME-4718,2026-03-02");
    slip("no reference", "Marsh Electrical Ltd,2417.35,,2026-03-02");
    slip("an order number for the reference", "Marsh Electrical Ltd,2417.35,PO 99120,2026-03-02");
    slip("only redated", "Marsh Electrical Ltd,2417.35,ME-40718,2026-04-20");
    slip("another legal form", "The Marsh Electrical Co.,2417.35,ME-40718,2026-03-02");
    slip("vendor mistyped", "Marsh Eletrical,2417.35,ME-40718");
    slip("vendor mistyped and no reference", "Marsh Eletrical,2417.35,,2026-03-02");
    slip("wrong vendor", "Quill Stationers,2417.35,ME-40718,2026-03-02");
    slip("amount transposed", "Marsh Electrical Ltd,2471.35,ME-40718,2026-03-02");
    slip("tax added", "Marsh Electrical Ltd,2900.82,ME-40718,2026-03-02");
    slip("padded inside", "Marsh Electrical Ltd,2417.35,ME-00040718,2026-04-20");
    slip("the number in the memo", "Marsh Electrical Ltd,2417.35,,2026-04-20,Reminder ME-40718");
    const char *withYear = "2026-03-10,Erle,2417.35,RE-2026/0142";
    row("the year cut short", withYear, "2026-03-17,Erle,2417.35,RE-26/142", "held");
    row("the year last", withYear, "2026-03-17,Erle,2417.35,0142-2026", "held");
    row("an odd sum again under a customer number",
        "2026-01-05,Volt,2113.17,AC-99812;2026-02-05,Volt,2426.34,AC-99812;2026-03-05,Volt,3679.02,AC-99812",
        "2026-03-17,Volt,3679.02,AC-99812", "held");
    row("in parts", paid,
        "2026-05-04,Marsh Electrical Ltd,2000,ME-40718A;2026-05-04,Marsh Electrical Ltd,417.35,ME-40718B",
        "held held");
    row("whole after its parts", "2026-03-10,Fen,600,F-7710/1;2026-03-24,Fen,150,F-7710/2",
        "2026-05-04,Fen,750,F-7710", "held");
    row("no reference and no memo", "", "2026-05-04,Fen,64;2026-05-04,Fen,64", "approved held");
    row("an odd sum a year later", "2025-03-03,Fen,8433.98,4471", "2026-03-02,Fen,8433.98,4471", "held");
    row("rounded references", "2026-05-04,Fen,64,1.23E+15,,Water", "2026-05-05,Fen,64,1.23E+15,,Water",
        "held");
}

void traps()
{
    const char *rent =
        "2026-01-30,Loft Lets,940,UNIT-7;2026-02-27,Loft Lets,940,UNIT-7;2026-03-31,Loft Lets,940,UNIT-7";
    row("rent, once", rent, "2026-04-30,Loft Lets,940,UNIT-7", "approved");
    row("rent, twice", rent, "2026-04-30,Loft Lets,940,UNIT-7;2026-04-30,Loft Lets,940,UNIT-7",
        "approved held");
    row("rent, early", rent, "2026-04-08,Loft Lets,940,UNIT-7", "held");
    row("rent, before it is a habit", "2026-03-31,Loft Lets,940,UNIT-70", "2026-04-30,Loft Lets,940,UNIT-70",
        "held");
    row("a yearly premium", "2025-03-04,Shield,840,POL-88213", "2026-03-04,Shield,840,POL-88213", "held");
    row("the memo names an instalment", "2026-03-03,Fen,900,F-5512,2026-02-20,Instalment 1 of 3",
        "2026-04-03,Fen,900,F-5512,2026-02-20,Instalment 2 of 3", "held");
    row("the memo names a month", "2026-01-06,Volt,310,VK-88213,,Abschlag Januar",
        "2026-03-06,Volt,310,VK-88213,,Abschlag März", "held");
    row("a date as the reference", "2026-01-02,Gleam,85,2026-01-02", "2026-04-06,Gleam,85,2026-04-06",
        "approved");
    row("a word for a reference", "2026-01-06,J Reed,45,EXPENSES,,Train",
        "2026-03-19,J Reed,45,EXPENSES,,Eye test", "approved");
    row("nines for a reference", "2026-01-06,J Reed,45,999999", "2026-03-19,J Reed,45,999999", "approved");
    row("a German placeholder vendor", "2026-05-04,Diverse Kreditoren,150,,,Grant",
        "2026-05-05,Diverse Kreditoren,150,,,Grant", "approved");
    row("the credit after its new invoice", "2026-05-04,Fen,310,F-771",
        "2026-05-20,Fen,310,F-771;2026-05-20,Fen,-310,F-771", "approved approved");
    const char *weekly =
        "2026-04-06,Gleam,85,,,Windows;2026-04-13,Gleam,85,,,Windows;2026-04-20,Gleam,85,,,Windows";
    row("a weekly charge", weekly, "2026-04-27,Gleam,85,,,Windows", "approved");
    row("a weekly charge off its rhythm", weekly, "2026-04-21,Gleam,85,,,Windows", "held");
    row("the next invoice number", "2026-05-04,Reed Inn,92,5120,2026-05-01",
        "2026-05-05,Reed Inn,92,5121,2026-05-01", "approved");
    row("a customer number",
        "2026-01-12,Volt,51.20,AC-99812;2026-02-12,Volt,48.75,AC-99812;2026-03-12,Volt,60.02,AC-99812",
        "2026-04-13,Volt,48.75,AC-99812", "approved");
    row("equal lines as a habit",
        "2026-01-12,Gas,20,G-101;2026-01-12,Gas,20,G-101;2026-02-12,Gas,30,G-245;2026-02-12,Gas,30,G-245;"
        "2026-03-12,Gas,25,G-390;2026-03-12,Gas,25,G-390",
        "2026-04-13,Gas,40,G-518;2026-04-13,Gas,40,G-518", "approved approved");
    row("unequal lines of one invoice", "", "2026-04-13,Gas,200,G-518;2026-04-13,Gas,300,G-518",
        "approved approved");
    row("the month in the reference", "2026-03-09,Tel,135.92,88120-0326,2026-03-02",
        "2026-04-09,Tel,135.92,88120-0426,2026-04-02", "approved");
    row("a usual suffix",
        "2026-01-05,Rx,3,5101/01;2026-01-12,Rx,4,6230/01;2026-01-19,Rx,5,7342/"
        "01;2026-03-09,Rx,13.57,90417,2026-03-02",
        "2026-04-20,Rx,13.57,90417/01,2026-04-15", "approved");
    row("the odd cent of a shared sum", "", "2026-04-13,Gas,16.04,G-518;2026-04-13,Gas,16.05,G-518",
        "approved approved");
    row("another currency", "2026-05-04,Fen,310,F-771,,,,EUR", "2026-05-05,Fen,310,F-771,,,,USD", "approved");
    row("a placeholder vendor", "2026-05-04,Sundry Supplier,310,,,Grant",
        "2026-05-05,Sundry Supplier,310,,,Grant", "approved");
    row("a placeholder vendor with the same reference", "2026-05-04,Lieferant GmbH,310,471102",
        "2026-05-05,Lieferant GmbH,310,471102", "held");
    row("a placeholder reference", "2026-01-05,Fen,310,n/a", "2026-05-05,Fen,310,N/A", "approved");
    row("numbering restarts", "2025-01-13,Fen,310,003", "2026-01-12,Fen,310,003", "approved");
    row("billed again after a credit", "2026-05-04,Fen,310,F-771;2026-05-05,Fen,-310,CN-4",
        "2026-05-06,Fen,310,F-771", "approved");
    row("credited within the batch", "",
        "2026-05-04,Fen,310,F-771;2026-05-04,Fen,-310,F-771;2026-05-04,Fen,310,F-771",
        "approved approved approved");
    row("two zero lines", "", "2026-05-04,Fen,0,F-771;2026-05-04,Fen,0,F-771", "approved approved");
}

} // namespace

class TestDuplicates : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("history");
        QTest::addColumn<QString>("run");
        QTest::addColumn<QString>("statuses");
        certainDuplicates();
        sharedItems();
        lossyMatches();
        traps();
    }

    void verdicts()
    {
        QFETCH(QString, history);
        QFETCH(QString, run);
        Company company;
        if (!history.isEmpty())
            company.load(history.split(u';'));
        const Batch batch = company.review(run.split(u';'));
        QTEST(statusesOf(batch), "statuses");
        for (const PaymentRecord &record : batch.payments) {
            if (record.status != Status::Approved)
                QCOMPARE(stopsOf(record),
                         record.status == Status::Held ? u"possible_duplicate"_s : u"duplicate"_s);
        }
    }

    void aFindingNamesTheOriginalAndWhatDiffers()
    {
        Company company;
        company.load({u"2026-03-10,Marsh,2417.35,ME-40718,2026-03-02"_s});
        const Finding finding =
            company.review({u"2026-05-04,Marsh,2417.35,ME-47018,2026-03-02"_s}).payments[0].findings[0];
        QCOMPARE(
            finding.message.text(),
            u"May repeat the payment to Marsh for $2,417.35 on 2026-03-10, with two characters of the reference swapped"_s);
        QCOMPARE(finding.related, QList<PaymentId>{1});
        QCOMPARE(finding.differing, (QStringList{u"date"_s, u"reference"_s}));
    }

    void theOriginalIsFoundAmongThousandsOfEqualLines()
    {
        Company company;
        const Batch batch = company.review(QStringList(3000, u"2026-05-04,Fen,9,F-771"_s));
        QCOMPARE(batch.summary.rejected.count, 2999);
        QCOMPARE(batch.payments.last().findings[0].related, QList<PaymentId>{1});
    }
};

QTEST_GUILESS_MAIN(TestDuplicates)
#include "TestDuplicates.moc"
