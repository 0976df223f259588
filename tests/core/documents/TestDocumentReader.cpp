#include "core/base/Files.h"
#include "core/documents/Reading.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/InvoiceFiles.h"

#include <QProcess>

using namespace countersign;
using namespace countersign::test;

namespace {

const Bill plainBill{u"FP-7711"_s, u"310.40"_s};

} // namespace

class TestDocumentReader : public QObject
{
    Q_OBJECT

private slots:
    void aDocumentPastALimitCostsOnlyItself()
    {
        const QByteArray sound = pdf(rowsOf(plainBill));
        documents::Reader hurried({}, {.timeForScan = std::chrono::milliseconds(1)});
        must(hurried.open(sound));
        QCOMPARE(errorOf(hurried.recognise(0)), ErrorCode::LimitExceeded);
        QCOMPARE(must(hurried.open(sound)).pageCount, 1);

        SKIP_ON_WINDOWS("Wine does not enforce a job's limit on memory.");
        documents::Reader cramped({}, {.memory = 1 << 20});
        QCOMPARE(errorOf(cramped.open(sound)), ErrorCode::Unreadable);
    }

    void theLastPageOfALongDocumentIsRead()
    {
        QStringList rows = rowsOf(plainBill);
        rows.insert(8, 70, u"\f"_s);
        documents::Reader reader;
        const documents::Reader::Opened opened = must(reader.open(pdf(rows)));
        QCOMPARE(opened.pages.size(), documents::protocol::mostPagesRead);
        QCOMPARE(opened.pages.last().index, 70);
        QVERIFY(!opened.pages.last().words.isEmpty());
    }

    void withoutTheReaderXmlStillWorks()
    {
        SKIP_ON_WINDOWS("A copy of the program does not start without its libraries.");
        const QTemporaryDir folder;
        const QString alone = folder.filePath(u"countersign-cli"_s);
        QVERIFY(QFile::copy(Cli::program(), alone));
        QProcess process;
        process.setEnvironment({u"HOME="_s + folder.path(), u"PATH="_s + folder.path(), u"LC_ALL=C.UTF-8"_s});
        process.start(alone,
                      {u"invoice"_s, u"import"_s,
                       folderWith(folder.filePath(u"inbox"_s), {ubl(plainBill), pdf(rowsOf(plainBill))})});
        const CliResult result = Cli::finish(process);
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.output.contains("Added 1,") &&
                     result.output.contains("need the program countersign-reader"),
                 result.output);
    }
};

QTEST_GUILESS_MAIN(TestDocumentReader)
#include "TestDocumentReader.moc"
