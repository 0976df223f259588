#include "tests/support/intake/Outcomes.h"
#include "tests/support/intake/Workbook.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

const QByteArray payments = sheetRows("vendor|amount\nA|=5");

QByteArray sheet(const QByteArray &lines, const QList<QByteArray> &formats = {}, bool datesFrom1904 = false)
{
    return Workbook{{{"Run", sheetRows(lines)}}, {}, formats, datesFrom1904}.toBytes();
}

} // namespace

class TestWorkbooks : public QObject
{
    Q_OBJECT

private slots:
    void savedByLibraries_data()
    {
        const char *outcome = "2025-03-04 Müller GmbH 1500.50 #00123; 2025-03-05 =Orbit Ltd 80.00 #4711; "
                              "2025-03-06 Globex -35.25 #A-7; -1 Above the header; -2 Blank row; -7 Total";
        addCase("openpyxl", intakeFixture("run.xlsx"), outcome);
        addCase("xlwt", intakeFixture("run.xls"), outcome);
    }
    void savedByLibraries() { checkCase(); }

    void cells_data()
    {
        addCase("numbers have no locale", sheet("vendor|amount\nA|=4.5\nB|1.000,25"), "A 4.50; B 1000.25");
        addCase("binary noise", sheet("vendor|amount\nA|=100.10000000000582\nB|=1.5E+3\nC|=1.005"),
                "A 100.10; B 1500.00; !4 amount");
        addCase("dates", sheet("date|vendor|amount\n=45720.75~1|A|=5\n=45720|B|=6", {"d/m/yy h:mm"}),
                "2025-03-04 A 5.00; 2025-03-04 B 6.00");
        addCase("dates from 1904", sheet("date|vendor|amount\n=44258~1|A|=5\n=44258|B|=6", {"mmm d"}, true),
                "2025-03-04 A 5.00; 2025-03-04 B 6.00");
        addCase("padded and long references",
                sheet("vendor|amount|reference\nA|=5|=123~1\nB|=6|=1.23456789012E+11", {"000000"}),
                "A 5.00 #000123; B 6.00 #123456789012");
        addCase("currency formats",
                sheet("vendor|amount\nA|=5~1\nB|=6~2\nC|=7~3",
                      {"0.00 [$€-407]", "_-\"£\"* 0.00;[Red]-0", "[Red]0.00"}),
                "A 5.00 EUR; B 6.00 GBP; C 7.00");
        const QByteArray rows =
            "<row r='3'><c r='B3' t='s'><v>0</v></c><c r='D3' t='s'><v>1</v></c></row>"
            "<row r='4' hidden='1'><c r='B4' t='s'><v>2</v></c><c r='D4'><f>2+3</f><v>5</v></c></row>"
            "<row r='5'><c r='B5' t='str'><v>B</v></c><c r='D5' t='e'><v>#REF!</v></c></row>";
        const QByteArray strings = "<si><t>vendor</t></si><si><t>amount</t></si>"
                                   "<si><r><t>Ac</t></r><r><t>me_x0021_</t></r><rPh><t>akme</t></rPh></si>";
        addCase("gaps, shared strings and formulas", Workbook{{{"Run", rows}}, strings}.toBytes(),
                "Acme! 5.00; !5 amount; warning");
    }
    void cells() { checkCase(); }

    void sheets_data()
    {
        const QByteArray two =
            Workbook{{{"March", payments}, {"April", sheetRows("vendor|amount\nB|=6")}}}.toBytes();
        addCase("notes first",
                Workbook{{{"Notes", sheetRows("Read me")}, {"Empty", ""}, {"Run", payments}}}.toBytes(),
                "A 5.00");
        addCase("two runs", two, "?--sheet");
        addCase("two runs, answered", two, "B 6.00; warning", R"({"sheet": "april"})");
        addCase("no such sheet", two, "usage", R"({"sheet": "May"})");
        addCase("a hidden copy", Workbook{{{"Old", payments, true}, {"Run", payments}}}.toBytes(),
                "A 5.00; warning");
    }
    void sheets() { checkCase(); }

    void damaged_data()
    {
        addCase("cut short", intakeFixture("run.xlsx").chopped(200), "unreadable");
        addCase("old and cut short", intakeFixture("run.xls").first(600), "unreadable");
        addCase("another zip", zipOf({{"run.csv", "vendor,amount"}}), "unreadable");
        addCase("broken XML", Workbook{{{"Run", payments + "<row>"}}}.toBytes(), "unreadable");
        addCase("a missing string", Workbook{{{"Run", "<row><c t='s'><v>7</v></c></row>"}}}.toBytes(),
                "unreadable");
        addCase("one cell twice", Workbook{{{"Run", "<row><c r='A1'/><c r='A1'/></row>"}}}.toBytes(),
                "unreadable");
    }
    void damaged() { checkCase(); }
};

QTEST_GUILESS_MAIN(TestWorkbooks)
#include "TestWorkbooks.moc"
