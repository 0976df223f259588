#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <sys/resource.h>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr int historyRows = 3000;
constexpr int runRows = 600;
constexpr int decisions = 2;

/// The first `decisions` rows are over the limit.
QByteArray rows(const char *date, int count, int firstNumber)
{
    QByteArray text = "date,vendor,amount,reference\n";
    for (int row = 0; row < count; ++row) {
        const int number = firstNumber + row;
        const int amount = row < decisions ? 20'000 + number : 1 + number % 800;
        text += QString::asprintf("%s,Vendor %d,%d.%02d,R%d\n", date, row % 150, amount, number % 97,
                                  number * 7919)
                    .toUtf8();
    }
    return text;
}

/// A payment run, from the import to the release, in a new workspace.
class PaymentRun
{
public:
    PaymentRun()
    {
        must(writeFile(path(u"history.csv"_s), rows("2026-03-02", historyRows, 0)));
        must(writeFile(path(u"run.csv"_s), rows("2026-06-01", runRows, historyRows)));
        steps = {{u"history"_s, u"import"_s, path(u"history.csv"_s)}, {u"review"_s, path(u"run.csv"_s)}};
        for (int line = 1; line <= decisions; ++line)
            steps.append({u"decide"_s, QString::number(historyRows + line),
                          line == 1 ? u"approve"_s : u"reject"_s, u"--reason=Checked"_s});
        steps.append({u"release"_s, u"1"_s, u"-o"_s, path(u"bank.csv"_s)});
    }

    using Fault = std::function<CliResult(const QStringList &step)>;

    /// Runs each step, the one at `faultyStep` through `fault`, and returns what is wrong at the end.
    QString runWith(qsizetype faultyStep, const Fault &fault)
    {
        for (qsizetype step = 0; step < steps.size(); ++step) {
            const CliResult result = step == faultyStep ? fault(steps[step]) : cli.run(steps[step]);
            if (result.exitCode == 0)
                continue;
            if (step != faultyStep)
                return result.errors;
            if (const QString wrong = resume(step); !wrong.isEmpty())
                return wrong;
        }
        return faultAtTheEnd();
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }

private:
    /// A step that was not acknowledged may or may not have happened. Doing it again has to be safe.
    QString resume(qsizetype step)
    {
        const bool hadFile = QFileInfo::exists(path(u"bank.csv"_s));
        const CliResult again = cli.run(steps[step]);
        if (again.exitCode == 0)
            return hadFile ? u"A file was written for payments that were not locked."_s : QString();
        if (step == steps.size() - 1)
            return cli.run(steps[step] + QStringList{u"--again=1"_s}).exitCode == 0 ? QString()
                                                                                    : again.errors;
        return again.errors.contains(u"is already") ? QString() : again.errors;
    }

    QString faultAtTheEnd()
    {
        if (const CliResult verified = cli.run({u"verify"_s}); verified.exitCode != 0)
            return verified.errors;
        const Json batches = cli.run({u"batches"_s, u"--json"_s}).json()["batches"];
        const Json imports = cli.run({u"history"_s, u"list"_s, u"--json"_s}).json()["imports"];
        const Json counts{
            {"read", runRows}, {"approved", runRows - 1}, {"rejected", 1}, {"held", 0}, {"unreadable", 0}};
        if (batches.size() != 1 || imports.size() != 1 || imports[0]["added"] != historyRows ||
            batches[0]["counts"] != counts)
            return QString::fromUtf8(toBytes({batches, imports}));
        if (readFile(path(u"bank.csv"_s), 1 << 20).value_or("").count("Vendor ") != runRows - 1)
            return u"The release file does not hold the approved lines."_s;
        return cli.run(steps.last()).exitCode == 1 ? QString() : u"The batch could be released twice."_s;
    }

    QTemporaryDir m_folder;

public:
    const Cli cli{path(u"workspace"_s)};
    QList<QStringList> steps;
};

int rounds()
{
    return std::max(15, qEnvironmentVariableIntValue("COUNTERSIGN_TEST_ROUNDS"));
}

} // namespace

class TestFaults : public QObject
{
    Q_OBJECT

private slots:
    void aKilledProcessLosesAndDoublesNothing()
    {
        QList<qint64> microseconds;
        const PaymentRun rehearsal;
        for (const QStringList &step : rehearsal.steps) {
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(rehearsal.cli.run(step).exitCode, 0);
            microseconds << timer.nsecsElapsed() / 1000;
        }
        QRandomGenerator dice(6);
        int killed = 0;
        // A process that finishes before its moment does not count.
        for (int round = 0; killed < rounds(); ++round) {
            PaymentRun run;
            const qsizetype step = round % run.steps.size();
            // Loading the program takes the first part, and touches nothing.
            const qint64 moment = microseconds[step] * dice.bounded(10, 105) / 100;
            const QString wrong = run.runWith(step, [&](const QStringList &arguments) {
                const std::unique_ptr<QProcess> process = run.cli.start(arguments);
                QThread::usleep(moment);
                process->kill();
                CliResult result = Cli::finish(*process);
                killed += result.exitCode == -1 ? 1 : 0;
                return result;
            });
            QVERIFY2(wrong.isEmpty(), qPrintable(u"Round %1: %2"_s.arg(round).arg(wrong)));
        }
    }

    void aStoredStepWhoseOutputIsLostExitsWithFour()
    {
        const PaymentRun run;
        // The output goes to the end of a sparse file that may not grow.
        constexpr rlimit largestFile{1 << 30, 1 << 30};
        QFile output(run.path(u"output"_s));
        QVERIFY(output.open(QIODevice::WriteOnly) && output.resize(largestFile.rlim_cur));
        const auto withFullOutput = [&](const QStringList &arguments) {
            QProcess process;
            process.setStandardOutputFile(output.fileName(), QIODevice::Append);
            process.setChildProcessModifier([largestFile] {
                std::ignore = std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &largestFile);
            });
            process.start(Cli::program(),
                          QStringList{u"--workspace"_s, run.path(u"workspace"_s)} + arguments);
            return Cli::finish(process);
        };
        for (const QStringList &step :
             run.steps + QList<QStringList>{{u"note"_s, QString::number(historyRows + 1), u"Rang"_s}}) {
            const CliResult result = withFullOutput(step);
            QCOMPARE(result.exitCode, 4);
            QVERIFY(result.errors.contains(QRegularExpression(u"disk is full.*(stored|recorded)"_s)));
        }
        QCOMPARE(withFullOutput({u"batches"_s}).exitCode, 1);
    }

    void aMistypedWorkspaceIsNotCreated()
    {
        const PaymentRun run;
        QCOMPARE(run.cli.run({u"batches"_s}).exitCode, 0);
        for (const QStringList &step : {{u"verify"_s}, {u"backup"_s, run.path(u"copy"_s)}, run.steps.last()})
            QCOMPARE(run.cli.run(step).exitCode, 1);
        QCOMPARE(run.cli.run(run.steps.last()).errors.trimmed(),
                 u"There is no workspace at %1."_s.arg(run.path(u"workspace"_s)));
        QCOMPARE(QDir(run.path({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{u"history.csv"_s, u"run.csv"_s}));
    }

    void nothingThatSteersATerminalIsPrinted()
    {
        const PaymentRun run;
        const QString vendor = u"Fen"_s + QChar(0x2067) + QChar(0x202e) + QChar(0x200f);
        const CliResult json = run.cli.run({u"review"_s, u"-"_s, u"--json"_s},
                                           u"\uFEFFvendor,amount\n%1,12000\n"_s.arg(vendor).toUtf8());
        QCOMPARE(textAt(json.json()["payments"][0], "vendor"), vendor);
        const CliResult decided = run.cli.run(
            {u"decide"_s, u"1"_s, u"reject"_s, u"--json"_s, u"--reason=a"_s + QChar(0x9b) + QChar(0x1b)});
        const QString shown =
            QString::fromUtf8(json.output + decided.output + run.cli.run({u"show"_s, u"1"_s}).output);
        QVERIFY(std::ranges::all_of(shown, [](QChar c) { return c == u'\n' || (c >= u' ' && c <= u'~'); }));
    }

    void aFullDiskChangesNothing()
    {
        QRandomGenerator dice(7);
        int refused = 0;
        for (int round = 0; refused < rounds(); ++round) {
            PaymentRun run;
            QString misreported;
            const QString wrong = run.runWith(round % run.steps.size(), [&](const QStringList &arguments) {
                const auto head = [&] {
                    return textAt(run.cli.run({u"verify"_s, u"--json"_s}).json(), "head");
                };
                const QString before = head();
                const qint64 room = qint64(dice.bounded(1024, 2048)) << dice.bounded(10);
                CliResult result = Cli::finish(*run.cli.start(arguments + QStringList{u"--json"_s}, room));
                if (result.exitCode == 0)
                    return result;
                ++refused;
                const bool changed = head() != before;
                if (result.exitCode != (changed ? 4 : 1) || !result.errors.contains(u"disk is full"))
                    misreported = u"Exit %1: %2"_s.arg(result.exitCode).arg(result.errors);
                return result;
            });
            QVERIFY2(wrong.isEmpty() && misreported.isEmpty(),
                     qPrintable(u"Round %1: %2%3"_s.arg(round).arg(wrong, misreported)));
        }
    }
};

QTEST_GUILESS_MAIN(TestFaults)
#include "TestFaults.moc"
