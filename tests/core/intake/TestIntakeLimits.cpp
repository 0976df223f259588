#include "core/intake/common/Limits.h"
#include "tests/support/intake/Outcomes.h"
#include "tests/support/intake/Workbook.h"

#include <QtEndian>

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

QByteArray past(Limit limit, const QByteArray &piece)
{
    return piece.repeated(valueOf(limit) + 1);
}

/// A workbook whose directory gives every part this unzipped size.
QByteArray claimingSize(quint32 size)
{
    QByteArray bytes = Workbook{{{"Run", sheetRows("vendor|amount\nA|=5")}}}.toBytes();
    for (qsizetype at = bytes.indexOf("PK\1\2"); at >= 0; at = bytes.indexOf("PK\1\2", at + 1))
        qToLittleEndian(size, bytes.data() + at + 24);
    return bytes;
}

} // namespace

class TestIntakeLimits : public QObject
{
    Q_OBJECT

private slots:
    void refuses_data()
    {
        const QByteArray header = "vendor,amount,memo\n";
        const auto refused = [](const char *name, const QByteArray &bytes) {
            addCase(name, bytes, "limit_exceeded");
        };
        refused("rows", header + past(Limit::Rows, "A,5\n"));
        refused("unreadable rows", header + past(Limit::ListedRows, "A,x\n"));
        refused("lines of text", past(Limit::TextLines, "pay A $5\n"));
        refused("columns", header + past(Limit::Columns, "x,"));
        refused("a cell", header + "A,5," + past(Limit::CellBytes, "x"));
        refused("a row", header + "A,5,\"" + past(Limit::RowBytes, "x\n"));
        refused("a line of text", past(Limit::CellBytes, "x"));
        refused("JSON nesting", past(Limit::Nesting, "["));
        refused("a JSON string", "[\"" + past(Limit::RowBytes, "xx") + "\"]");
        refused("XML nesting", "<CstmrCdtTrfInitn>" + past(Limit::Nesting, "<a>"));
        refused("an XML comment", "<CstmrCdtTrfInitn><!--" + past(Limit::RowBytes, "xx") + "-->");
        refused("a workbook's cell", Workbook{{{"Run", sheetRows(past(Limit::CellBytes, "x"))}}}.toBytes());
        refused("unzipped size", claimingSize(valueOf(Limit::UnzippedBytes) + 1));
        refused("sums", header + QByteArray("A,9999999999999.99\nB,-9999999999999.99\n").repeated(5000));
        addCase("a false unzipped size", claimingSize(10), "unreadable");
        addCase("one amount", header + "A,9999999999999.99\nB,10000000000000",
                "A 9999999999999.99; !3 amount");
    }
    void refuses() { checkCase(); }

    void takesWhatIsAtTheLimit()
    {
        const Result<Reading> reading =
            read({{}, "vendor,amount,memo\nA,5," + past(Limit::CellBytes, "x").chopped(1)}, readOptions());
        VERIFY_OK(reading);
        QCOMPARE(reading->payments.value(0).memo.size(), valueOf(Limit::CellBytes));
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        stop.request_stop();
        for (const char *name : {"run.txt", "run.csv", "run.json", "run.jsonl", "run.xlsx", "run.xls",
                                 "run.pain001.xml", "run.ach"})
            QCOMPARE(outcomeOf(preview({{}, intakeFixture(name)}, readOptions(), stop.get_token())),
                     u"cancelled"_s);
    }
};

QTEST_GUILESS_MAIN(TestIntakeLimits)
#include "TestIntakeLimits.moc"
