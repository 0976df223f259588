#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

class TestJsonFiles : public QObject
{
    Q_OBJECT

private slots:
    void shapes_data()
    {
        addCase("wrapped and nested", intakeFixture("run.json"),
                "2025-03-04 Müller GmbH 1500.50 EUR #00123; 2025-03-05 Orbit Ltd 80.00 EUR; 2025-03-06 "
                "Globex -35.25 EUR (Credit \"7\")");
        addCase("lines", intakeFixture("run.jsonl"),
                "2025-03-04 Müller GmbH 1500.50 #00123; 2025-03-05 Orbit Ltd 80.00; 2025-03-06 Globex "
                "-35.25; !3 row");
        addCase("one object", "{\"payee\": \"A\", \"amount\": {\"value\": \"5\", \"currency\": \"EUR\"}}",
                "A 5.00 EUR");
        addCase("one object with items",
                "{\"vendor\": \"A\", \"amount\": 5, \"items\": [{\"text\": \"x\", \"amount\": 2}]}",
                "A 5.00");
        addCase("arrays", "[[\"vendor\", \"amount\"], [\"A\", 5]]", "A 5.00");
        addCase("a comment and a fence", "```json\n// run\n[{\"vendor\": \"A\", \"amount\": 5e2}]\n```",
                "A 500.00");
        addCase("a date for all",
                "{\"date\": \"2025-03-04\", \"rows\": [{\"vendor\": \"A\", \"amount\": 5}]}",
                "2025-03-04 A 5.00");
        addCase("an escaped letter", "[{\"vendor\": \"M\\u00fcller GmbH\", \"amount\": 5}]",
                "Müller GmbH 5.00");
        addCase("empty", "[]", "warning");
        const QByteArray two =
            "{\"a\": [{\"vendor\": \"A\", \"amount\": 5}], \"b\": [{\"vendor\": \"B\", \"amount\": 6}]}";
        addCase("two lists", two, "?--sheet");
        addCase("two lists, answered", two, "B 6.00; warning", "{\"sheet\": \"b\"}");
    }
    void shapes() { checkCase(); }

    void faults_data()
    {
        const auto second = [](const char *name, const QByteArray &element, const char *outcome) {
            addCase(name, "[{\"vendor\": \"A\", \"amount\": 5},\n" + element + "]", outcome);
        };
        second("a number is never grouped", "{\"vendor\": \"B\", \"amount\": 4.000}", "A 5.00; B 4.00");
        second("a string may be", "{\"vendor\": \"B\", \"amount\": \"4.000\"}", "?--decimal");
        second("null", "{\"vendor\": \"B\", \"amount\": null}", "A 5.00; !2 amount");
        second("a key twice", "{\"vendor\": \"B\", \"amount\": 1, \"amount\": 9000}", "A 5.00; !2 row");
        second("an empty object", "{}", "A 5.00; !2 amount");
        second("no object", "\"B\"", "A 5.00; !2 row");
        second("Total is a vendor", "{\"vendor\": \"Total\", \"amount\": 5}", "A 5.00; Total 5.00");
        second("a trailing comma", "", "unreadable");
        addCase("more after the end", QByteArray("[{\"vendor\": \"A\", \"amount\": 5}]\0[{}]", 35),
                "unreadable");
        addCase("own figures", "{\"count\": 2, \"total\": 6, \"rows\": [{\"vendor\": \"A\", \"amount\": 5}]}",
                "A 5.00; warning; warning");
    }
    void faults() { checkCase(); }

    void paymentsKnowTheirLines()
    {
        const Result<Reading> reading = read({{}, intakeFixture("run.json")}, readOptions());
        VERIFY_OK(reading);
        QCOMPARE(reading->payments.first().line, 5);
        QCOMPARE(reading->payments.last().line, 7);
    }
};

QTEST_GUILESS_MAIN(TestJsonFiles)
#include "TestJsonFiles.moc"
