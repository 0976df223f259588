// Reviews the trial as a whole process on SQLite and on a durable PostgreSQL on loopback, in turns.
#include "core/base/Files.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"
#include "tests/support/company/PostgresServer.h"
#include "tests/support/company/Relay.h"

#include <QElapsedTimer>

using namespace countersign;
using namespace countersign::test;

namespace {

QByteArray outputOf(const QString &workspace, const QStringList &arguments)
{
    const CliResult result = Cli(workspace).run(arguments);
    if (result.exitCode != 0)
        qFatal("%s", qPrintable(result.errors));
    return result.output;
}

QString withHistory(const QString &workspace)
{
    outputOf(workspace, {u"history"_s, u"import"_s, sharedDataPath(u"trial/history.csv"_s)});
    return workspace;
}

/// The payments of the answer. What comes before them names the officer and the time.
QByteArray verdictsOn(const QString &workspace, const QString &file)
{
    const QByteArray batch = outputOf(workspace, {u"review"_s, file, u"--rules-only"_s, u"--json"_s});
    return batch.sliced(batch.indexOf("\"payments\""));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString run = sharedDataPath(u"trial/run.csv"_s);
    if (!QFileInfo::exists(run))
        return std::puts("Skipped: the public data in ../shared/data is absent.") < 0 ? 1 : 0;
    PostgresServer server({.durable = true});
    const QTemporaryDir folder;

    constexpr int rounds = 5;
    std::array<QList<qint64>, 2> times;
    QSet<QByteArray> verdicts;
    for (int round = 0; round < rounds; ++round) {
        const std::array workspaces{withHistory(folder.filePath(QString::number(round))),
                                    withHistory(server.admit(u"anna"_s, server.newDatabase()))};
        for (const size_t i : {0, 1}) {
            QElapsedTimer timer;
            timer.start();
            verdicts << verdictsOn(workspaces[i], run);
            times[i] << timer.elapsed();
        }
    }
    for (QList<qint64> &series : times)
        std::ranges::sort(series);
    std::printf("Median: SQLite %lld ms, PostgreSQL %lld ms. The verdicts are %s.\n", times[0][rounds / 2],
                times[1][rounds / 2], verdicts.size() == 1 ? "the same" : "DIFFERENT");

    const QByteArrayList lines = must(readFile(run, 1 << 28)).trimmed().split('\n');
    for (const qsizetype count : {qsizetype(200), qsizetype(2000), lines.size() - 1}) {
        const QString database = server.newDatabase();
        server.admit(u"anna"_s, database);
        must(writeFile(folder.filePath(u"part.csv"_s), lines.first(count + 1).join('\n')));
        const Relay relay(server.port());
        // The cache is kept by address, and a review without it would fetch the whole history.
        const QString workspace = withHistory(server.url(u"anna"_s, database, relay.port()));
        const int before = relay.roundTrips();
        verdictsOn(workspace, folder.filePath(u"part.csv"_s));
        std::printf("%lld lines: %d round trips\n", count, relay.roundTrips() - before);
    }
    return verdicts.size() == 1 ? 0 : 1;
}
