#include "core/intake/common/Decoding.h"
#include "tests/support/intake/Outcomes.h"
#include "tests/support/intake/Workbook.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

/// The lines that are doubted, "all" for the whole file, or else the question or the failure.
QString doubtedIn(const QByteArray &bytes, const ReadOptions &options = readOptions())
{
    const Result<Preview> shown = preview({{}, bytes}, options);
    if (!shown || shown->question)
        return outcomeOf(shown);
    QStringList lines;
    for (const Doubt &doubt : shown->reading->doubts) {
        // It holds nothing without four eyes.
        if (doubt.kind == FindingKind::ChosenReading)
            continue;
        lines << (doubt.ordinal == Doubt::wholeFile
                      ? u"all"_s
                      : QString::number(shown->reading->payments[doubt.ordinal - 1].line));
    }
    for (const UnreadableRow &row : shown->reading->unreadable)
        lines << u"!%1"_s.arg(row.line);
    lines.removeDuplicates();
    return lines.join(u' ');
}

void checkDoubts()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, outcome);
    QFETCH(QByteArray, answers);
    QCOMPARE(doubtedIn(bytes, readOptions(answers.constData())), outcome);
}

const QByteArray twoRows = "Date,Vendor,Amount\n2025-04-17,Alder,10.50\n2025-04-17,Birch,20.25\n";
const QByteArray sheetHead = sheetRows("Vendor|Amount|IBAN\nAlder|=10.5|A1");

QByteArray rowWith(const QByteArray &attributes, const QByteArray &amount)
{
    return "<row " + attributes + "><c t='inlineStr'><is><t>Birch</t></is></c>" + amount + "</row>";
}

} // namespace

/// What reads as a payment, but may not be what was meant.
class TestDoubts : public QObject
{
    Q_OBJECT

private slots:
    void everyTypedWordNeedsARole_data()
    {
        for (const char *line : {"Pay Rowan Haulage half of $700 for the Ghent load",
                                 "PAY ROWAN HAULAGE HALF OF $700",
                                 "Pay Rowan Haulage Double $700",
                                 "pay rowan haulage deducting $70",
                                 "Charge Rowan Haulage $700",
                                 "Pay Alder Tools 4 x $35 for blades",
                                 "Pay Alder Tools 4 X $35",
                                 "Pay Alder Tools 50% $350",
                                 "Pay Alder $350 Canadian",
                                 "Pay Alder $350 monthly",
                                 "Pay Alder $350 for rent monthly",
                                 "Pay Alder $350 for blades once they arrive",
                                 "Pay Alder $350 for blades pending approval",
                                 "Pay Alder $350 for blades on delivery",
                                 "Pay Alder $350 for blades next Friday",
                                 "Pay Alder $350 for blades, check first",
                                 "Pay Alder $350 for blades in euros",
                                 "Pay Alder $350 for blades at 10% off",
                                 "Pay Alder $350 for blades to their new account",
                                 "Pay Alder $350 for blades 30-91-44 71620553",
                                 "Pay Alder $350 - needs sign-off",
                                 "Send $350 to Alder, new IBAN NL91 ABNA 0417 1643 00",
                                 "Paid Alder $350 for blades",
                                 "Pay Alder $350. Note: only after the buyer agrees",
                                 "Pay Alder $350. Memo: less the $20 deposit",
                                 "Pay Alder $350, Ref: 88 unless it was settled",
                                 "If approved, Vendor: Alder, Amount: $350",
                                 "Pay Alder $350 - Canadian dollars",
                                 "Pay Alder $350. Memo: pay in euros",
                                 "Pay Alder $350 - ex VAT",
                                 "Pay Alder $350. Memo: paid yesterday by the office",
                                 "Pay $350 to Alder Tools Next Week",
                                 "Pay Alder Friday $350",
                                 "Alder Owes Us: $350",
                                 "Pay Alder $350 for blades to the account",
                                 "Pay Alder $350 on 03.04.2025"})
            addCase(line, line, "1");
        addCase("a heading", "Pay these only after sign-off:\nPay Alder $5\nOthers to pay:\nPay Birch $6",
                "2");
        addCase("a later day", "For approval next month:\nAlder: $5", "2");
        addCase("a correction", "Pay Birch $6\nPay Alder $70\nActually make that 45", "2 !3");
        addCase("taken back", "Pay Alder $70\nscratch that", "1 !2");
        addCase("all taken back", "Pay Birch $6\nPay Alder $70\n\nIgnore the above, sent in error.",
                "all !4");
        addCase("a line that goes on", "Pay Alder $5\n  but only half this week\nPay Birch $6", "1 !2");
    }
    void everyTypedWordNeedsARole() { checkDoubts(); }

    void plainLinesPass_data()
    {
        for (const char *line :
             {"pay Orbit Ltd GBP 80 for toner",
              "pay orbit ltd $80 for toner",
              "pay staples $80",
              "Pay 7 Oaks Nursery $95 for April, invoice SO-1187",
              "Pay Studio 54 $500 for the hall",
              "Pay Bank of Ireland $12 for fees",
              "Pay van der Berg BV $12 for bulbs",
              "Pay Smith & Sons $1,250.50 for invoice 2025004471",
              "Pay Alder $350 for 3 office chairs",
              "Pay Alder $350 for paper, pens and toner",
              "Pay Alder $350 for flights to the Denver fair",
              "Pay Alder $350 for last month's rent",
              "Please wire $350 to J. Doe for consulting on 2 April 2025",
              "Acme Corp: $1,500 - NDA services",
              "Transaction: $730 to City Water. Memo: Water rates for the depot, first quarter.",
              "Vendor: Initech, Amount: $9.99, Ref: 007, IBAN: NL91 ABNA 0417 1643 00",
              "Pay Acme $500 (invoice 4471)",
              "Pay Acme $500 against invoice 4471",
              "Pay Acme US $5 for repairs to the roof",
              "Not yet paid:\nAcme: $5"})
            addCase(line, line, "");
    }
    void plainLinesPass() { checkDoubts(); }

    void endsAndTotals_data()
    {
        addCase("cut in the last amount", twoRows + "2025-04-17,Cedar,31", "4");
        addCase("cut in its decimals", twoRows + "2025-04-17,Cedar,310.2", "4");
        addCase("only the line end is missing", twoRows + "2025-04-17,Cedar,310.20", "");
        addCase("a whole number in a whole file", twoRows + "2025-04-17,Cedar,31\n", "");
        addCase("cut before the last cells", "Vendor,Amount,Memo\nAlder,10,Nails\nBirch,2", "3");
        addCase("cut before the currency", "Vendor,Amount,Currency\nAlder,10,EUR\nBirch,20,", "3");
        addCase("cut in the date",
                "Vendor,Amount,Date\nA,1,2025-04-17\nB,2,2025-04-17\nC,3,2025-04-17\nD,4,2025-04-1", "5");

        addCase("a wrong total", twoRows + ",Total,20.75\n", "all");
        addCase("a wrong total in a note", twoRows + "\nTotal: 20.75\n", "all");
        addCase("a wrong total above", "Total,,20.75\n" + twoRows, "all");
        addCase("a right total above", "Total,,30.75\n" + twoRows, "");
        addCase("a wrong count", twoRows + "Number of payments: 3\n", "all");
        addCase("a wrong count in the amounts' column", twoRows + "Count,,3\n", "all");
        addCase("a wrong count beside the total", twoRows + "3 payments,Total,30.75\n", "all");
        addCase("a right count", twoRows + "Count,,2\n", "");

        addCase("a control total", twoRows + "Control total: 40.75\n", "all");
        addCase("a vendor called so", "Vendor,Amount\nAlder,4.00\nTotal Control,19.00\n", "");
        addCase("a total to pay", twoRows + ",Total to pay,40.75\n", "all");
        addCase("a bare figure", twoRows + ",,40.75\n", "all !4");
        addCase("amid the rows", twoRows + ",,40.75\n2025-04-17,Cedar,1.00\n,Total,72.50\n", "!4");
        addCase("payments and credits",
                twoRows +
                    "2025-04-17,Cedar,-5.00\nTotal payments,,30.75\nTotal credits,,-5.00\nNet total,,25.75\n",
                "");
        addCase("the year so far", twoRows + ",Total,30.75\nYear to date total,,900.00\n", "");
        addCase("tax set apart", twoRows + "Total excl. VAT,,25.00\nVAT,,5.75\nTotal,,30.75\n", "!5");
        addCase("a wrong one with tax", twoRows + "Total incl. VAT,,40.75\n", "all");
    }
    void endsAndTotals() { checkDoubts(); }

    void tables_data()
    {
        for (const char *name :
             {"Kuwaiti dinars", "Canadian dollars", "Swiss francs", "Schweizer Franken", "dinars"})
            addCase(name, twoRows + "Amounts in " + name + '\n', "?--currency");
        addCase("a unit beside the list", R"({"unit": "cents", "p": [{"vendor": "A", "amount": 5}]})",
                "unreadable");
        addCase("a footnote's currency", twoRows + "\nNote: all amounts are in CHF\n", "?--currency");
        addCase("a footnote's dollar", "Vendor,Amount\nAlder,$10.50\n\nNote: amounts in CAD\n",
                "?--currency");
        addCase("and rows that name their own", "Vendor,Amount\nAlder,EUR 10.50\n\nNote: fees in CHF\n", "");
        addCase("a title with two", "Payments in EUR and GBP\n" + twoRows, "?--currency");
        addCase("a typed footnote", "pay Alder 500 for nails\nAll amounts in EUR", "?--currency");
        addCase("a footnote's scale", twoRows + "\n* Figures in thousands\n", "unreadable");

        addCase("a mistyped decade", twoRows + "2035-04-17,Cedar,5.00\n2015-04-17,Dogwood,5.00\n", "4 5");
        addCase("alone in its run", "Date,Vendor,Amount\n2052-04-17,Alder,5\n", "2");
        addCase("an empty date beside one other",
                "Date,Vendor,Amount\n1970-01-01,Alder,5\n2025-04-17,Birch,5\n", "2");
        addCase("an empty invoice date", "Vendor,Amount,Invoice date\nAlder,5,1900-01-01\n", "2");
        addCase("an old run", "Date,Vendor,Amount\n2011-04-17,Alder,5\n2011-05-17,Birch,5\n", "");

        addCase("dots and dollars", "Date,Vendor,Amount\n03.04.2025,Alder,5.00\n", "?--date-order");
        addCase("dots and francs", "Date,Vendor,Amount\n03.04.2025,Alder,CHF 5.00\n", "");
        addCase("dots and a German header", "Datum,Lieferant,Betrag\n03.04.2025,Alder,5.00\n", "");

        addCase("paid and due", "Vendor,Amount Paid,Amount Due\nAlder,5.00,900.00\n", "?--column");
        addCase("whole and open", "Vendor,Amount,Open Balance\nAlder,905.00,900.00\n", "?--column");
        addCase("nothing paid", "Vendor,Amount,Amount Paid\nAlder,905.00,0.00\n", "");
        addCase("a part paid", "Vendor,Amount,Amount Paid\nAlder,905.00,300.00\n", "?--column");
        addCase("under a short name", "Vendor,Amount,Paid\nAlder,905.00,300.00\n", "?--column");
        addCase("none of it paid", "Vendor,Amount,Paid\nAlder,905.00,0.00\n", "");
        addCase("less a discount", "Vendor,Amount,Discount,Amount Paid\nAlder,905.00,5.00,900.00\n", "");
        addCase("a part approved", "Vendor,Amount,Approved Amount\nAlder,905.00,300.00\n", "?--column");
        addCase("nothing left", "Vendor,Total,Balance\nAlder,905.00,0.00\n", "2");
        addCase("an account's balance", "Vendor,Amount,Balance\nAlder,905.00,7000.00\n", "");
        addCase("a payment and what is due", "Vendor,Payment Amount,Amount Due\nAlder,5.00,900.00\n", "");
        addCase("a due date", "Vendor,Amount Paid,Due Date\nAlder,5.00,2025-04-17\n", "");

        addCase("a key twice", R"({"a": {"x": 1}, "payments": [{"vendor": "A", "amount": 5}], "a": 2})",
                "all");
        addCase("a currency twice",
                R"({"ccy": "EUR", "currency": "KWD", "p": [{"vendor": "A", "amount": 5}]})", "all");
        addCase("in a row", R"([{"vendor": "A", "amount": 5, "amount": [900]}])", "!1");
    }
    void tables() { checkDoubts(); }

    void formulas_data()
    {
        for (const char *cell :
             {"=1+1", "+SUM(C2)", "-2+3+cmd|' /C calc'!A0", "@SUM(1)", "+A1", "x;=SUM(C2)"})
            addCase(cell, "Vendor,Amount,Unread\nAlder,5," + QByteArray(cell) + '\n', "2");
        for (const char *cell : {"-", "+49 30 1234", "+++090/9337/55493+++", "-42.10", "\"=\"\"0071\"\"\"",
                                 "@home", "a=b", "- March (late)"})
            addCase(cell, "Vendor,Amount,Unread\nAlder,5," + QByteArray(cell) + '\n', "");
        addCase("in the header", "Vendor,Amount,=SUM(B2)\nAlder,5,x\n", "all");
    }
    void formulas() { checkDoubts(); }

    void workbooks_data()
    {
        const auto book = [](const QByteArray &row, bool awaitsCalculation = false) {
            return Workbook{.sheets = {{"Run", sheetHead + row}}, .awaitsCalculation = awaitsCalculation}
                .toBytes();
        };
        addCase("a hidden row", book(rowWith("hidden='1'", "<c><v>5</v></c>")), "3");
        addCase("a row of no height", book(rowWith("ht='0'", "<c><v>5</v></c>")), "3");
        addCase("a formula's result", book(rowWith("", "<c><f>B2</f><v>5</v></c>"), true), "");
        addCase("a zero in its place", book(rowWith("", "<c><f>B2</f><v>0</v></c>"), true), "3");
        addCase("no result", book(rowWith("", "<c><v>5</v></c><c><f>C2</f></c>")), "3");
        addCase("an empty result", book(rowWith("", "<c><v>5</v></c><c t='str'><f>C2</f><v></v></c>")), "");
        addCase("nothing but formulas", book("<row><c><f>A2</f></c><c><f>B2</f></c></row>"), "!3");
        addCase("a sum below", book("<row><c r='B3'><f>SUM(B2)</f></c></row>"), "");
        addCase("struck through", book(rowWith("", "<c s='1'><v>5</v></c>")), "3");
        addCase(
            "a page's footer",
            Workbook{{{.name = "Run", .rows = sheetHead, .footer = "&amp;LAll amounts in EUR&amp;R&amp;P"}}}
                .toBytes(),
            "?--currency");
        addCase("a hidden amount",
                Workbook{{{"Run", sheetHead, false, "<col min='2' max='2' hidden='1'/>"}}}.toBytes(), "all");
        const QByteArray hidden =
            Workbook{{{"Old", sheetHead, true}, {"New", sheetRows("Who|Amount\nBirch|=5")}}}.toBytes();
        addCase("a hidden sheet", hidden, "?--sheet");
        addCase("that is chosen", hidden, "", R"({"sheet": "Old"})");
        addCase("an old workbook", intakeFixture("hidden.xls"), "3 4");
    }
    void workbooks() { checkDoubts(); }

    void aGivenCurrencyThatTheFileContradictsIsDoubted()
    {
        ReadOptions options = readOptions();
        options.isCurrencyGiven = true;
        const QByteArray file = twoRows + "\nNote: all amounts are in CHF\n";
        QCOMPARE(doubtedIn(file, options), u"all"_s);
        options.currency = *preview({{}, file}, readOptions())->question->choices.first().currency;
        QCOMPARE(doubtedIn(file, options), QString());
        QCOMPARE(read({{}, file}, options)->totals.toProse(), u"CHF 30.75"_s);
    }

    void aFileIsReadRightlyOrItsEncodingIsAsked_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("names");
        QTest::addColumn<bool>("mayAsk");
        QTest::newRow("Polish") << u"windows-1250"_s << u"Hurtownia Śląska|Zakład Usług|Młyn Żurawiec"_s
                                << true;
        QTest::newRow("Czech") << u"windows-1250"_s << u"Pekařství Dvořák|Stavby Černý|Tiskárna Růžička"_s
                               << true;
        QTest::newRow("Russian") << u"windows-1251"_s << u"ООО Ромашка|Торговый дом Волга|Строймонтаж"_s
                                 << true;
        QTest::newRow("Turkish") << u"windows-1254"_s << u"Yıldız Gıda|Öztürk İnşaat|Doğan Kırtasiye"_s
                                 << true;
        QTest::newRow("German") << u"windows-1252"_s << u"Müller GmbH|Weiß & Söhne|Bäckerei Kühn"_s << false;
        QTest::newRow("UTF-8") << u"UTF-8"_s << u"Café Nero|Alder|Birch"_s << false;
    }

    void aFileIsReadRightlyOrItsEncodingIsAsked()
    {
        QFETCH(QString, encoding);
        QFETCH(QString, names);
        QFETCH(bool, mayAsk);
        for (const int copies : {1, 10, 100}) {
            const QString rows =
                (QString(names).replace(u'|', u";417,35;EUR\r\n"_s) + u";86,20;EUR\r\n"_s).repeated(copies);
            const Source source{{}, *encode((u"Vendor;Amount;Currency\r\n"_s + rows).toUtf8(), encoding)};
            ReadOptions options = readOptions();
            if (const std::optional<Question> question = preview(source, options)->question) {
                QVERIFY(mayAsk);
                const auto right = std::ranges::find_if(
                    question->choices, [&](const Choice &one) { return names.contains(one.label); });
                QVERIFY(right != question->choices.end());
                options.answers = right->answers;
                const Reading first = *read(source, options);
                options = readOptions();
                options.remembered[first.signature] = {{first.answers, first.shapes}};
            }
            QCOMPARE(read(source, options)->payments.first().vendor, names.section(u'|', 0, 0));
        }
    }

    void aFirstAccentMayComeLate()
    {
        const QByteArray file =
            "Vendor,Amount\n" + QByteArray("Alder and Sons Limited,5\n").repeated(50'000) + "Müller,6\n";
        QCOMPARE(read({{}, file}, readOptions())->payments.last().vendor, u"Müller"_s);
    }

    void aRememberedEncodingSettlesNoOtherAlphabet()
    {
        const auto file = [](const QString &vendor, const QString &encoding) {
            return Source{{}, *encode(u"Vendor,Amount\n%1,5\n"_s.arg(vendor).toUtf8(), encoding)};
        };
        const Reading first =
            *read(file(u"Łódź Spółka"_s, u"windows-1250"_s), readOptions(R"({"encoding": "windows-1250"})"));
        ReadOptions options = readOptions();
        options.remembered[first.signature] = {{first.answers, first.shapes}};
        QCOMPARE(outcomeOf(preview(file(u"Młyn Żurawiec"_s, u"windows-1250"_s), options)),
                 u"Młyn Żurawiec 5.00"_s);
        QCOMPARE(outcomeOf(preview(file(u"ООО Ромашка"_s, u"windows-1251"_s), options)), u"?--encoding"_s);
    }

    void anAnswerSettlesOnlyAFileOfItsShape_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("answers");
        QTest::addColumn<QByteArray>("next");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const QByteArray &first, const char *answers,
                            const QByteArray &next, QStringView outcome) {
            QTest::newRow(name) << first << QByteArray(answers) << next << outcome.toString();
        };
        const char *point = R"({"decimal": "."})";
        row("the same mark", "Vendor;Amount\nA;2,500", point, "Vendor;Amount\nB;7,000",
            u"B 7000.00; warning");
        row("the other mark", "Vendor;Amount\nA;2,500", point, "Vendor;Amount\nB;7.000", u"?--decimal");
        row("never a thousandth", "Vendor;Amount\nA;4.000", point, "Vendor;Amount\nB;48.000", u"?--decimal");
        row("another currency", "Vendor;Amount\nA;KWD 2.500", point, "Vendor;Amount\nB;EUR 7.000",
            u"?--decimal");
        row("another office's dates", "Date;Vendor;Amount\n03/04/2025;A;5", R"({"date_order": "dmy"})",
            "Date,Vendor,Amount\n03/04/2025,B,5", u"?--date-order");
        row("a column that has values now", "Vendor,Amount,Currency\nA,5,?",
            R"({"columns": {"currency": ""}})", "Vendor,Amount,Currency\nB,5,KWD", u"B 5.000 KWD");
        row("the sign of a few", "Vendor,Amount,Balance\nA,5,1\nB,6,2\nC,-7,3", R"({"outgoing": "positive"})",
            "Vendor,Amount,Balance\nA,-5,1\nB,-6,2", u"?--outgoing");
        const Workbook::Sheet sheet{"May", sheetHead};
        const QByteArray two = Workbook{{{"April", sheetHead}, sheet}}.toBytes();
        row("the same sheets", two, R"({"sheet": "May"})", two, u"Alder 10.50 =A1; warning");
        row("a new sheet", two, R"({"sheet": "May"})",
            Workbook{{{"April", sheetHead}, sheet, {"June", sheetHead}}}.toBytes(), u"?--sheet");
    }

    void anAnswerSettlesOnlyAFileOfItsShape()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, answers);
        QFETCH(QByteArray, next);
        QFETCH(QString, outcome);
        const Result<Reading> answered = read({{}, first}, readOptions(answers.constData()));
        VERIFY_OK(answered);
        ReadOptions options = readOptions();
        options.remembered[answered->signature] = {{answered->answers, answered->shapes}};
        QCOMPARE(outcomeOf(next, options), outcome);
    }
};

QTEST_GUILESS_MAIN(TestDoubts)
#include "TestDoubts.moc"
