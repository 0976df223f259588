#include "tests/support/intake/Outcomes.h"

#include <QStringEncoder>

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

const QByteArray header = "date,vendor,amount,memo\n";
const QByteArray rows = "2025-04-18,A,5.00,\n2025-04-18,B,6.00,\n";

} // namespace

class TestTableRows : public QObject
{
    Q_OBJECT

private slots:
    void spellings_data()
    {
        const QByteArray clean = header + rows;
        const auto same = [](const char *name, const QByteArray &bytes) {
            addCase(name, bytes, "A 5.00; B 6.00");
        };
        same("tabs", QByteArray(clean).replace(',', '\t'));
        same("bars", QByteArray(clean).replace(',', '|'));
        same("sep line", "sep=^\r\n" + QByteArray(clean).replace(',', '^'));
        same("carriage returns", QByteArray(clean).replace('\n', '\r'));
        same("spaces and quotes", "date, vendor, amount\n2025-04-18, \"A\" , 5\n\"2025-04-18\",B,\"6\"");
        same("blank columns", QByteArray(clean).replace(",", ",,"));
        same("bare separators below", clean + ",,,\n\n\x1A");
        same("code fence", "```csv\n" + clean + "```\n");
        same("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                      QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        addCase("Windows-1252", "Supplier,Amount\nM\xFCller\x92s,\x80 5\n", "Müller’s 5.00 EUR");
        addCase("one accent amid English",
                "date,vendor,amount,memo\n2026-03-02,Müller,5,Printer paper and toner for the office\n",
                "2026-03-02 Müller 5.00 (Printer paper and toner for the office)");
        addCase("a named encoding", "vendor,amount\n\xC1\xE5\xF2\xE0,5\n", "Бета 5.00",
                R"({"encoding": "windows-1251"})");
        addCase("an unknown encoding", clean, "usage", R"({"encoding": "klingon"})");
        addCase("separate accents", "\xEF\xBB\xBFvendor,amount\nMu\u0308ller\u00A0AG,5", "Müller AG 5.00");
        addCase("references", "vendor,amount,reference\nA,5,007\nB,6,=\"008\"", "A 5.00 #007; B 6.00 #008");
        addCase("an inch sign", "vendor,amount,memo\nA,5,5\" pipe", "A 5.00 (5\" pipe)");
    }
    void spellings() { checkCase(); }

    void skipped_data()
    {
        addCase("title", "Run 7\nDate:,2025-04-01\n\n" + header + rows,
                "A 5.00; B 6.00; -1 Above the header; -2 Above the header; -3 Blank row");
        addCase("footnote", header + rows + "\n\nAll include VAT\nPrepared by:,Sam",
                "A 5.00; B 6.00; -4 2 blank rows; -6 Note; -7 Note");
        addCase("repeated header", header + rows + header + rows,
                "A 5.00; B 6.00; A 5.00; B 6.00; -4 Repeated header");
        addCase("Markdown", "| vendor | amount |\n|---|---|\n| A | 5 |", "A 5.00; -2 Note");
        addCase("zeros below", header + rows + ",,0.00,\n,, - ,", "A 5.00; B 6.00; -4 Note; -5 Note");
        addCase("only a header", header, "warning");
    }
    void skipped() { checkCase(); }

    void titles_data()
    {
        const auto title = [](const char *text, const char *outcome) {
            addCase(text, "\xEF\xBB\xBF" + QByteArray(text) + "\nvendor,amount\nA,5", outcome);
        };
        for (const char *text : {"Payment run - all amounts in EUR", "Currency:,EUR", "EUR run 2026",
                                 "Beträge in €", "Run 2026 (EUR)"})
            title(text, "A 5.00 EUR; -1 Above the header; warning");
        for (const char *text : {"Amounts in thousands of GBP", "Spend £000", "Spend (£'000)",
                                 "Spend in millions", "Spend in TEUR", "Spend £m"})
            title(text, "unreadable");
        for (const char *text : {"\"Spend over £25,000\"", "Spend over £25k", "Over 25 000 EUR",
                                 "PAID IN ALL AREAS", "Euro Car Parts", "Amounts in USD"})
            title(text, "A 5.00; -1 Above the header");
        title("Payments in EUR and GBP", "?--currency");
        addCase("in a footnote", header + rows + "Note: amounts in EUR", "?--currency");
        addCase("a sheet where there is none", header + rows, "A 5.00; B 6.00; warning",
                R"({"sheet": "Run"})");
    }
    void titles() { checkCase(); }

    void typesAndStatuses_data()
    {
        for (const char *type :
             {"Credit Note", "CREDIT MEMO", "Gutschrift", "Avoir", "Nota de credito", "Creditnota", "Credit"})
            addCase(type, "Vendor,Type,Amount\nA,Invoice,5\nB," + QByteArray(type) + ",6", "A 5.00; B -6.00");
        addCase("among signed amounts", "Vendor,Type,Amount\nA,Invoice,5\nB,Credit note,-6\nC,Credit note,7",
                "A 5.00; B -6.00; !4 amount");
        addCase("a way to pay", "Vendor,Payment type,Amount\nA,Credit,5\nB,Credit card,6", "A 5.00; B 6.00");
        for (const char *status : {"Void", "Cancelled", "REVERSED", "Payment failed", "Storniert"})
            addCase(status, "Vendor,Amount,Status\nA,5,Open\nB,6," + QByteArray(status), "A 5.00; !3 row");
        addCase("a flag", "Vendor,Amount,Voided\nA,5,No\nB,6,Yes", "A 5.00; !3 row");
    }
    void typesAndStatuses() { checkCase(); }

    void totals_data()
    {
        addCase("labelled", header + rows + "Total,,11.00", "A 5.00; B 6.00; -4 Total");
        addCase("as the vendor", header + rows + "2025-04-18,Grand total,11.00", "A 5.00; B 6.00; -4 Total");
        addCase("bare", header + rows + ",,11.00", "A 5.00; B 6.00; -4 Total");
        addCase("on top", header + ",Total,11.00\n" + rows, "A 5.00; B 6.00; -2 Total");
        addCase("wrong", header + rows + "Total,,12.00", "A 5.00; B 6.00; -4 Total; warning");
        addCase("bare and wrong", header + rows + ",,12.00", "A 5.00; B 6.00; !4 date; warning");
        addCase("subtotals", "vendor,amount\nA,5\nA Total,5\nB,6\nB,1\nB Total,7\nTotal,12",
                "A 5.00; B 6.00; B 1.00; -3 Total; -6 Total; -7 Total");
        addCase("with an unreadable row", header + "2025-02-30,A,5\n2025-04-18,B,6\nTotal,,11",
                "B 6.00; !2 date; -4 Total");
        addCase("the oil company", header + rows + "2025-04-18,Total,70.00,Fuel",
                "A 5.00; B 6.00; Total 70.00 (Fuel)");
        addCase("a name with the word", "vendor,amount\nA,5\nB,6\nTotal Media Ltd,11",
                "A 5.00; B 6.00; !4 vendor");
        addCase("and another amount", "vendor,amount\nA,5\nB,6\nTotal Media Ltd,12",
                "A 5.00; B 6.00; Total Media Ltd 12.00");
    }
    void totals() { checkCase(); }

    void neverLost_data()
    {
        addCase(
            "broken cells",
            header +
                "2026-02-30,A,5\n,B,5\n2025-04-18,,5\n2025-04-18,#REF!,5\n2025-04-18,C,n/a\n2025-04-18,D,",
            "!2 date; !3 date; !4 vendor; !5 vendor; !6 amount; !7 amount");
        addCase("a vendor alone", "vendor,amount\nA,5\nB\nC,6", "A 5.00; C 6.00; !3 amount");
        addCase("cut short", header + rows + "2025-04-", "A 5.00; B 6.00; !4 amount");
        addCase("another separator", header + rows + "2025-04-18;C;7", "A 5.00; B 6.00; !4 row");
        addCase("a split amount", header + rows + "2025-04-18,C,1,500.00,\n2025-04-18,D,1,500.00",
                "A 5.00; B 6.00; !4 row; !5 row");
        addCase("a cell too many", "vendor,amount\nA,5\nB,6,x", "A 5.00; !3 row");
        addCase("a line break in quotes", header + "2025-04-18,A,5,\"x\r\ny\"\nbad,B,6",
                "A 5.00 (x\ny); !4 date");
        addCase("a stray quote", header + "2025-04-18,A,5,\"pipe\n2025-04-18,B,6,\"x\"\n2025-04-18,C,7,",
                "C 7.00; !2 row");
        addCase("an open quote", header + "2025-04-18,A,5,\"pipe\n" + rows, "unreadable");
        addCase("above the header", "2025-04-18,C,7.00\n" + header + rows, "A 5.00; B 6.00; !1 row");
        addCase("a second table", "vendor,amount,reference\nA,5,1\nvendor,reference,amount\nB,2,6",
                "A 5.00 #1; !4 row; -3 Another header");
        addCase("no text at all", QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0", 24),
                "unreadable");
    }
    void neverLost() { checkCase(); }
};

QTEST_GUILESS_MAIN(TestTableRows)
#include "TestTableRows.moc"
