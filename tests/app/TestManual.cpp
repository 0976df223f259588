#include "core/base/Files.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QDir>
#include <QRegularExpression>

using namespace countersign;
using namespace countersign::test;

namespace {

/// A shell in a fresh home, with the program on its path and the files that the manual's examples name.
class Reader
{
public:
    Reader()
    {
        QFile::link(projectPath(u"resources"_s), m_home.filePath(u"resources"_s));
        for (const QString &folder : {u"tests/fixtures/intake"_s, u"tests/fixtures/manual"_s}) {
            for (const QFileInfo &file : QDir(projectPath(folder)).entryInfoList(QDir::Files))
                QFile::copy(file.filePath(), m_home.filePath(file.fileName()));
        }
    }

    CliResult type(const QString &line) const
    {
        QProcess shell;
        shell.setWorkingDirectory(m_home.path());
        shell.setEnvironment(
            {"HOME="_L1 + m_home.path(), u"LC_ALL=C.UTF-8"_s, u"DBUS_SESSION_BUS_ADDRESS=disabled:"_s,
             u"PATH=%1:%2"_s.arg(QFileInfo(Cli::program()).path(), qEnvironmentVariable("PATH"))});
        shell.start(u"bash"_s, {u"-o"_s, u"pipefail"_s, u"-c"_s, line});
        shell.closeWriteChannel();
        return Cli::finish(shell);
    }

    QString outputOf(const QString &line) const { return QString::fromUtf8(type(line).output); }

private:
    QTemporaryDir m_home;
};

QString pageText(const QString &page)
{
    return QString::fromUtf8(must(readFile(projectPath(page), 1 << 20)));
}

QStringList capturesOf(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const auto &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList examplesOn(const QString &page)
{
    const QStringList blocks = capturesOf(uR"(^```sh\n([^`]*)```)"_s, pageText(page).remove("\\\n"_L1));
    return capturesOf(uR"(^((?:\w+=\S+ +)*countersign-cli .*))"_s, blocks.join(QString()));
}

/// The test must not reach a model or a database that an example names.
bool needsServer(const QString &example)
{
    static const QRegularExpression signs(
        uR"(--provider|--schema|://|\$[A-Z{]| (model|ask|investigate|retry) )"_s);
    return example.contains(signs);
}

QStringList commandNames(const Reader &reader)
{
    return capturesOf(uR"(^  ([a-z-]*[a-z](?<!-)(?: [a-z]+(?<!bash)(?=\s))?))"_s,
                      reader.outputOf(u"countersign-cli --help"_s).section("\nOptions:"_L1, 0, 0));
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private slots:
    void examplesWork_data()
    {
        QTest::addColumn<QStringList>("examples");
        QStringList pages = QDir(projectPath(u"docs"_s)).entryList({u"*.md"_s});
        pages.replaceInStrings(QRegularExpression(u"^"_s), u"docs/"_s);
        for (const QString &page : pages << u"README.md"_s) {
            if (const QStringList examples = examplesOn(page); !examples.isEmpty())
                QTest::newRow(qPrintable(page)) << examples;
        }
        QVERIFY(examplesOn(u"docs/command-line.md"_s).size() >= 6);
    }

    void examplesWork()
    {
        QFETCH(QStringList, examples);
        // A page that does not start from nothing goes on from the worked example.
        if (!examples.first().contains("history import"_L1))
            examples = examplesOn(u"docs/command-line.md"_s).first(2) + examples;
        const Reader reader;
        const QStringList commands = commandNames(reader);
        for (const QString &example : std::as_const(examples)) {
            if (!needsServer(example)) {
                const CliResult result = reader.type(example);
                QVERIFY2(result.exitCode == 0, qPrintable(example + u'\n' + result.errors));
                continue;
            }
            const QString first = capturesOf(u" (%1)(?: |$)"_s.arg(commands.join(u'|')), example).value(0);
            QVERIFY2(!first.isEmpty(), qPrintable(example));
            const QStringList known = capturesOf(u"^  (?:-\\w, )?(--[a-z-]+)"_s,
                                                 reader.outputOf(u"countersign-cli %1 --help"_s.arg(first)));
            for (const QString &option : capturesOf(u" (--[a-z-]+)"_s, example))
                QVERIFY2(known.contains(option), qPrintable(option + " in "_L1 + example));
        }
    }

    void everyCommandIsInTheManuals()
    {
        const Reader reader;
        const CliResult manual = reader.type(u"countersign-cli manual | MANWIDTH=200 man --warnings -l -"_s);
        QCOMPARE(manual.errors, QString());
        const QString page = pageText(u"docs/command-line.md"_s);
        const QStringList commands = commandNames(reader);
        QVERIFY(commands.contains("history import"_L1));
        for (const QString &command : commands) {
            QVERIFY2(manual.output.contains("\n       " + command.toUtf8()), qPrintable(command));
            QVERIFY2(page.contains(u'`' + command.section(u' ', 0, 0)), qPrintable(command));
        }
        QVERIFY(manual.output.contains("--format summary|full|csv|xlsx|pdf"));
    }

    void theWindowsManualHasItsOptions()
    {
        const QString page = pageText(u"packaging/countersign.1"_s).remove(u'\\');
        const QStringList options = capturesOf(u" (--[a-z-]+)"_s, Reader().outputOf(u"countersign --help"_s));
        QVERIFY(options.contains("--workspace"_L1));
        for (const QString &option : options)
            QVERIFY2(page.contains(option), qPrintable(option));
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("offers");
        QTest::newRow("a command") << u"hist"_s << u"history"_s;
        QTest::newRow("its second word") << u"history im"_s << u"import"_s;
        QTest::newRow("after an option's value") << u"--workspace review --json rel"_s << u"release"_s;
        QTest::newRow("its own options") << u"release 1 --a"_s << u"--again"_s;
        QTest::newRow("a choice") << u"export 1 --format ''"_s << u"csv full json pdf summary xlsx"_s;
        QTest::newRow("a choice after =") << u"export 1 --format = x"_s << u"xlsx"_s;
        QTest::newRow("a file is left to bash") << u"review ''"_s << QString();
    }

    void bashCompletes()
    {
        QFETCH(QString, words);
        QFETCH(QString, offers);
        const CliResult result = Reader().type(
            u"source <(countersign-cli completion bash); COMP_WORDS=(countersign-cli %1); "
            "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _countersign_cli; echo -n \"${COMPREPLY[*]}\""_s.arg(
                words));
        QCOMPARE(result.errors, QString());
        QCOMPARE(QString::fromUtf8(result.output), offers);
    }
};

QTEST_GUILESS_MAIN(TestManual)
#include "TestManual.moc"
