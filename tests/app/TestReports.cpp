#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/intake/Reading.h"
#include "core/reports/sheets/Sheet.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/runs/Notes.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QRegularExpression>

using namespace countersign;
using namespace countersign::test;

#define VERIFY_HAS(text, part)                                                                               \
    QVERIFY2((text).contains(part), qPrintable("Not found in: "_L1 + (text).left(6000)))

namespace {

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    const CliResult result = Cli::finish(process);
    if (process.error() != QProcess::UnknownError || result.exitCode != 0 || !result.errors.isEmpty())
        qFatal("%s failed: %s", qPrintable(program), qPrintable(result.errors));
    return QString::fromUtf8(result.output);
}

/// Exports through the real program, and returns the file's path.
QString exported(const Company &company, const QString &format, BatchId batch = 1)
{
    const QString path = company.path("report."_L1 + format);
    const CliResult result =
        Cli(company.location())
            .run({u"export"_s, QString::number(batch), u"--format"_s, format, u"-o"_s, path});
    if (result.exitCode != 0)
        qFatal("%s", qPrintable(result.errors));
    return path;
}

QString contentOf(const QString &path)
{
    return QString::fromUtf8(must(readFile(path, 1 << 26)));
}

/// The text of each page as Poppler reads it, in the order drawn, with single spaces.
QStringList pagesOf(const QString &path)
{
    QStringList pages = outputOf(u"pdftotext"_s, {u"-raw"_s, path, u"-"_s}).split(u'\f', Qt::SkipEmptyParts);
    for (QString &page : pages)
        page = page.simplified();
    return pages;
}

QString partOf(const QString &workbook, const QString &name)
{
    return outputOf(u"unzip"_s, {u"-p"_s, workbook, "xl/"_L1 + name});
}

Payment withoutPlace(Payment payment)
{
    payment.ordinal = 0;
    payment.rowHash.clear();
    return payment;
}

Batch reviewAwkwardRun(Company &company)
{
    company.load({u"2026-05-28,Oak,700,A-1,,Timber"_s});
    return company.review({u"2026-06-01,Oak,700,A-1,,Timber"_s, u"2026-06-01,=Fen(),12000,+44,,@SUM(A1)"_s,
                           u"2026-06-01,<b>Ash & Co</b>,-19.99,INV-100,2026-05-02,\"-office \"\"fit\"\"\""_s,
                           u"2026-06-01,Müller Ωμέγα Жук 株式会社,900,B-2,,Parts,,JPY"_s,
                           u"2026-02-30,Elm,5"_s});
}

} // namespace

class TestReports : public QObject
{
    Q_OBJECT

private slots:
    void csvKeepsTextAsText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("field");
        QTest::newRow("formula") << u"=1+1"_s << u"\"'=1+1\""_s;
        QTest::newRow("plus") << u"+44"_s << u"\"'+44\""_s;
        QTest::newRow("minus") << u"-5"_s << u"\"'-5\""_s;
        QTest::newRow("at") << u"@A1"_s << u"\"'@A1\""_s;
        QTest::newRow("after space") << u" =A1"_s << u"\"' =A1\""_s;
        QTest::newRow("after a separator") << u"a;=A1"_s << u"\"a;=A1\""_s;
        QTest::newRow("quotes") << u"5\" pipe"_s << u"\"5\"\" pipe\""_s;
    }

    void csvKeepsTextAsText()
    {
        QFETCH(QString, text);
        QFETCH(QString, field);
        const reports::Sheet sheet{.headings = {text, u"n"_s}, .rows = {{text, Money{-500}}}};
        QCOMPARE(reports::toCsv(sheet), u"\uFEFF%1,n\r\n%1,-5.00\r\n"_s.arg(field).toUtf8());
    }

    void csvHasARowForEachPayment()
    {
        Company company;
        reviewAwkwardRun(company);
        VERIFY_OK(company.decide(3, Status::Approved));
        const QStringList rows = contentOf(exported(company, u"csv"_s)).split(u"\r\n"_s, Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 5);
        QVERIFY(
            rows[0].startsWith("batch,id,line,date,vendor,amount,currency,reference,invoice_date,memo,"_L1));
        VERIFY_HAS(
            rows[1],
            u"\"rejected\",\"Duplicate payment to Oak for $700.00 on 2026-05-28\",\"policy\",,\"duplicate\"");
        VERIFY_HAS(rows[2], u"2026-06-01,\"'=Fen()\",12000.00,\"USD\",\"'+44\",,\"'@SUM(A1)\"");
        VERIFY_HAS(rows[2], u"\"%1\",2026-06-01T09:30:00Z"_s.arg(company.workspace().actor()));
        VERIFY_HAS(rows[3],
                   u"\"<b>Ash & Co</b>\",-19.99,\"USD\",\"INV-100\",2026-05-02,\"'-office \"\"fit\"\"\"");
        VERIFY_HAS(rows[4], u"株式会社\",900,\"JPY\"");
    }

    void xlsxHasRealNumbersAndDatesAndNoFormula()
    {
        Company company;
        const Batch batch = reviewAwkwardRun(company);
        const QString path = exported(company, u"xlsx"_s);
        const QString payments = partOf(path, u"worksheets/sheet1.xml"_s);
        VERIFY_HAS(payments, QRegularExpression(uR"(<c r="D4" s="\d+"><v>46174</v>)"_s));
        VERIFY_HAS(payments, QRegularExpression(uR"(<c r="F4" s="\d+"><v>-19.99</v>)"_s));
        QVERIFY(!partOf(path, u"worksheets/*.xml"_s).contains("<f>"_L1));
        const QString texts = partOf(path, u"sharedStrings.xml"_s);
        for (const QString &text : {u">=Fen()<"_s, u">&lt;b&gt;Ash &amp; Co&lt;/b&gt;<"_s, u">2026-02-30<"_s,
                                    u">amount_limit<"_s, batch.summary.sourceSha256})
            VERIFY_HAS(texts, text);

        const intake::Reading back =
            must(intake::read({path, must(readFile(path, 1 << 20))}, {.answers = {.sheet = u"Payments"_s}}));
        // The reader rightly takes no row whose status says "rejected".
        QCOMPARE(back.payments.size(), 3);
        for (qsizetype i = 0; i < back.payments.size(); ++i)
            QCOMPARE(withoutPlace(back.payments[i]), withoutPlace(batch.payments[i + 1].payment));
    }

    void xlsxLosesNothingThatExcelCannotHold()
    {
        const Company company;
        const reports::Sheet sheet{
            u"a/b"_s,
            {u"value"_s},
            {{qint64(9'007'199'254'740'993)}, {QDate(1899, 1, 2)}, {u"a_x000D_b"_s}, {u"a\0b"_s}}};
        const QString path = company.path(u"values.xlsx"_s);
        must(writeFile(path, must(reports::toXlsx({sheet}, QDateTime::currentDateTimeUtc()))));
        const QString texts = partOf(path, u"sharedStrings.xml"_s);
        for (const auto *text :
             {u">9007199254740993<", u">1899-01-02<", u">a_x005F_x000D_b<", u">a_x0000_b<"})
            VERIFY_HAS(texts, QStringView(text));
    }

    void pdfTellsAnAuditorWhatHappened()
    {
        Company company;
        company.seat(u"ana"_s);
        company.setPolicy({u"amount_limit=11000"_s});
        reviewAwkwardRun(company);
        must(review::decide(company.workspace(),
                            {.payments = {3}, .status = Status::Rejected, .reason = u"No order"_s}));
        must(review::expectFinding(company.workspace(), {3, FindingKind::OverLimit, u"Framework deal"_s}));
        company.seat(u"ben"_s);
        company.setPolicy({u"amount_limit=13000"_s});
        must(review::decide(
            company.workspace(),
            {.payments = {3}, .status = Status::Approved, .reason = u"<i>Found</i>"_s, .overrule = true}));
        must(review::releaseBatch(company.workspace(), {1, company.path(u"bank.csv"_s)}));
        const QString head = textAt(Cli(company.location()).run({u"verify"_s, u"--json"_s}).json(), "head");

        const QString text = pagesOf(exported(company, u"pdf"_s)).join(u' ');
        for (const QString &part : {head,
                                    u"Single reviewer"_s,
                                    u"Brought by ana, 2026-06-01 09:30 UTC"_s,
                                    u"1 unreadable row"_s,
                                    u"of which by an officer 1 12,000.00 USD"_s,
                                    u"Rejected 1 700.00 USD"_s,
                                    u"All payments 1 900 JPY 3 12,680.01 USD"_s,
                                    u"Over the limit: $12,000.00 is above the limit of $11,000.00"_s,
                                    u"ana 3 =Fen() 12,000.00 USD Rejected No order"_s,
                                    u"ben 3 =Fen() 12,000.00 USD Approved, overruling <i>Found</i>"_s,
                                    u"6 date 2026-02-30 There is no such day"_s,
                                    u"version 1, set by ana"_s,
                                    u"Hold payments above 11,000"_s,
                                    u"to version 2, by ben"_s,
                                    u"Hold payments above 13,000"_s,
                                    u"scaled to other currencies"_s,
                                    u"Framework deal"_s,
                                    u"<b>Ash & Co</b> INV-100 -office \"fit\" -19.99 USD"_s,
                                    u"Müller Ωμέγα Жук 株式会社"_s,
                                    Sha256::of(must(readFile(company.path(u"bank.csv"_s), 1 << 20)))})
            QVERIFY2(text.contains(part), qPrintable(part + "\nis not in\n"_L1 + text));
    }

    void eachReportHasTheOfficersNotes()
    {
        Company company;
        company.seat(u"ana"_s);
        company.review({u"2026-06-01,Fen,5,F-1,,Roof"_s, u"2026-06-01,Elm,6,E-1,,Tea"_s});
        must(review::addNote(company.workspace(), {2}, u"=Rang \"them\""_s));
        company.seat(u"ben"_s);
        must(review::addNote(company.workspace(), {2}, u"They will call back"_s));

        const QStringList rows = contentOf(exported(company, u"csv"_s)).split(u"\r\n"_s, Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0].section(u',', -1), u"notes"_s);
        QCOMPARE(rows[1].section(u',', -1), u"\"\""_s);
        QCOMPARE(rows[2].section(u',', -1), u"\"ana: =Rang \"\"them\"\"\nben: They will call back\""_s);

        const QString paper = pagesOf(exported(company, u"pdf"_s)).join(u' ');
        VERIFY_HAS(paper, u"2026-06-01 09:30 UTC ana 3 Elm =Rang \"them\""_s);
        VERIFY_HAS(paper, u"2026-06-01 09:30 UTC ben 3 Elm They will call back"_s);

        // In one cell of the payment's row, and each in a row of the sheet of notes.
        const QString texts = partOf(exported(company, u"xlsx"_s), u"sharedStrings.xml"_s);
        VERIFY_HAS(texts, u">ana: =Rang \"them\"\nben: They will call back<"_s);
        VERIFY_HAS(texts, u">=Rang \"them\"<"_s);
        VERIFY_HAS(texts, u">They will call back<"_s);
    }

    void pdfKeepsDecisionsOfAReplacedBatch()
    {
        Company company;
        company.setPolicy({u"four_eyes_above=50000"_s});
        company.review({u"2026-06-01,Fen,12000,F-1,,Roof"_s, u"2026-06-01,Elm,5,E-1,,Tea"_s});
        must(review::decide(company.workspace(),
                            {.payments = {1}, .status = Status::Rejected, .reason = u"Not ours"_s}));
        company.review({u"2026-06-01,Fen,12000,F-1,,Roof"_s, u"2026-06-01,Elm,6,E-1,,Tea"_s}, 1);
        const QString text = pagesOf(exported(company, u"pdf"_s, 2)).join(u' ');
        VERIFY_HAS(text, u"Four eyes: ");
        VERIFY_HAS(text, u"Fen 12,000.00 USD Rejected Not ours");
        VERIFY_HAS(pagesOf(exported(company, u"pdf"_s)).first(), u"This batch was replaced by batch 2.");
    }

    void pdfFlowsOverNumberedPages()
    {
        Company company;
        QStringList words;
        for (int i = 0; i < 2500; ++i)
            words << u"w%1x"_s.arg(i);
        QStringList rows{u"2026-06-01,Long \U000F0001,1,L-1,,"_s + words.join(u' ')};
        for (int i = 0; i < 300; ++i)
            rows << u"2026-06-01,Vendor %1 Ltd,%1.25,R%1Z,,Goods"_s.arg(i);
        company.review(rows);
        const QString path = company.path(u"long.pdf"_s);
        const CliResult result = Cli(company.location()).run({u"export"_s, u"1"_s, u"--format=pdf"_s});
        VERIFY_HAS(result.errors, u"No font on this computer");
        must(writeFile(path, result.output));

        const QStringList pages = pagesOf(path);
        const QString text = pages.join(u' ');
        VERIFY_HAS(text, u"Long <U+F0001>");
        QVERIFY(pages.size() > 10);
        for (qsizetype i = 0; i < pages.size(); ++i) {
            VERIFY_HAS(pages[i], u"Page %1 of %2"_s.arg(i + 1).arg(pages.size()));
            if (pages[i].contains("Goods"_L1) || pages[i].contains("0x w"_L1))
                VERIFY_HAS(pages[i], u"Line Date Vendor Reference Memo Amount Status Decided by");
        }
        for (const QString &word : std::as_const(words))
            QCOMPARE(text.count(word), 1);
        for (int i = 0; i < 300; ++i)
            VERIFY_HAS(text, u"Vendor %1 Ltd R%1Z Goods %1.25 USD"_s.arg(i));
    }

    void pdfNeedsNoDisplayAndNoCheckout()
    {
        Company company;
        reviewAwkwardRun(company);
        QVERIFY(QFile::copy(Cli::program(), company.path(u"copy"_s)));
        outputOf(u"sh"_s,
                 {u"-c"_s,
                  u"cd \"$0\" && env -i QT_QPA_PLATFORM=xcb DISPLAY=:none LC_ALL=C.UTF-8 ./copy --workspace "
                  "ledger.countersign export 1 --format pdf -o out.pdf 2>errors"_s,
                  company.path({})});
        VERIFY_HAS(pagesOf(company.path(u"out.pdf"_s)).first(), u"The review is not finished");

        // A program that links the core without a QGuiApplication gets an error, and not a crash.
        QCOMPARE(errorOf(review::exportBatch(company.workspace(), 1, review::ExportFormat::Pdf, {}).result()),
                 ErrorCode::Refused);
    }

    void eachReportIsARecordedEvent()
    {
        Company company;
        reviewAwkwardRun(company);
        QStringList hashes;
        for (const QString &format : {u"csv"_s, u"xlsx"_s, u"pdf"_s})
            hashes << Sha256::of(must(readFile(exported(company, format), 1 << 24)));
        const QString full = contentOf(exported(company, u"full"_s));
        for (const QString &hash : std::as_const(hashes))
            VERIFY_HAS(full, hash);
        QCOMPARE(company.fault(), QString());

        // The risk team's copy is stale until the log itself is exported again.
        VERIFY_OK(company.decide(3, Status::Approved));
        exported(company, u"csv"_s);
        QVERIFY(company.show(1).summary.superseded);
        exported(company, u"summary"_s);
        QVERIFY(!company.show(1).summary.superseded);
    }

    void anExplanationIsOnePage()
    {
        Company company;
        company.review({u"2026-06-02,Alder <i>,12000.50,A-771"_s});
        const QString path = company.path(u"why.pdf"_s);
        QCOMPARE(Cli(company.location()).run({u"explain"_s, u"1"_s, u"-o"_s, path}).exitCode, 0);
        const QStringList pages = pagesOf(path);
        QCOMPARE(pages.size(), 1);
        for (const QString &part :
             {u"Alder <i>"_s, u"A-771"_s, u"Found Over the limit"_s, u"Not run Sanctions match"_s})
            VERIFY_HAS(pages.first(), part);
    }

    void theLogIsAWorkbookByItsName()
    {
        Company company;
        company.review({u"2026-06-02,=Alder,12000.50,A-771"_s, u"2026-06-02,Birch,7,B-1"_s});
        const QString path = company.path(u"log.xlsx"_s);
        const Cli cli(company.location());
        QCOMPARE(cli.run({u"log"_s, u"--status=held"_s, u"-o"_s, path}).exitCode, 0);
        const QString sheet = partOf(path, u"worksheets/sheet1.xml"_s);
        VERIFY_HAS(sheet, u"<t>=Alder</t>"_s);
        VERIFY_HAS(sheet, u"<v>12000.5</v>"_s);
        QVERIFY(!sheet.contains(u"Birch"));
        QCOMPARE(cli.run({u"log"_s, u"--status=paid"_s}).exitCode, 2);
    }

    void aReportThatCannotBeWrittenIsNotRecorded()
    {
        Company company;
        reviewAwkwardRun(company);
        const Cli cli(company.location());
        const QByteArray before = cli.run({u"verify"_s}).output;
        QCOMPARE(cli.run({u"export"_s, u"1"_s, u"--format=pdf"_s, u"-o"_s, company.path(u"no/such.pdf"_s)})
                     .exitCode,
                 1);
        QCOMPARE(cli.run({u"export"_s, u"9"_s, u"--format=xlsx"_s}).exitCode, 1);
        QCOMPARE(cli.run({u"export"_s, u"1"_s, u"--format=docx"_s}).exitCode, 2);
        QCOMPARE(cli.run({u"verify"_s}).output, before);
    }
};

QTEST_GUILESS_MAIN(TestReports)
#include "TestReports.moc"
