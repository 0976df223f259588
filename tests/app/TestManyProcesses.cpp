#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "tests/support/company/Cli.h"
#include "tests/support/company/Company.h"

#include <QTemporaryDir>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr int processes = 8;

QList<CliResult> atOnce(const Cli &cli, const std::function<QStringList(int)> &command)
{
    std::vector<std::unique_ptr<QProcess>> running(processes);
    for (int i = 0; i < processes; ++i)
        running[i] = cli.start(command(i) + QStringList{u"--json"_s});
    QList<CliResult> results;
    for (const std::unique_ptr<QProcess> &process : running)
        results << Cli::finish(*process);
    return results;
}

/// Each file has an invoice that they all share, and a large payment of its own.
QStringList reviewOf(const QTemporaryDir &folder, int number)
{
    const QString path = folder.filePath(u"%1.csv"_s.arg(number));
    const QString text =
        u"date,vendor,amount,reference\n2026-06-01,Oak,90,K-20511\n2026-06-01,Vendor %1,%2,V%1\n"_s;
    must(writeFile(path, text.arg(number).arg(20'000 + number).toUtf8()));
    return {u"review"_s, path};
}

} // namespace

class TestManyProcesses : public QObject
{
    Q_OBJECT

private slots:
    void oneOfManyBatchesApprovesAnInvoice()
    {
        const QTemporaryDir folder;
        const Cli cli(workspaceAt(folder.filePath(u"workspace"_s), u"anna"_s));
        int approvals = 0;
        for (const CliResult &result : atOnce(cli, [&](int i) { return reviewOf(folder, i); })) {
            QVERIFY2(result.exitCode == 0, qPrintable(result.errors));
            approvals += result.json()["payments"][0]["status"] == "approved" ? 1 : 0;
        }
        QCOMPARE(approvals, 1);
        QCOMPARE(cli.run({u"verify"_s}).exitCode, 0);
    }

    void oneOfManyOfficersDecidesAPayment()
    {
        const QTemporaryDir folder;
        const Cli cli(workspaceAt(folder.filePath(u"workspace"_s), u"anna"_s));
        for (int round = 0; round < 4; ++round) {
            const QString id = QString::number(
                numberAt(cli.run(reviewOf(folder, round * 100) << u"--json"_s).json()["payments"][1], "id"));
            const QList<CliResult> results = atOnce(cli, [&](int i) {
                return i >= 6 ? reviewOf(folder, round * 100 + i)
                              : QStringList{u"decide"_s, id, i % 2 == 0 ? u"approve"_s : u"reject"_s,
                                            u"--reason=Officer %1"_s.arg(i)};
            });
            QStringList outcomes;
            for (const CliResult &result : results)
                outcomes << (result.exitCode == 0 ? u"done"_s : textAt(result.json()["error"], "code"));
            QCOMPARE(outcomes.mid(6).count(u"done"_s), 2);
            QCOMPARE(outcomes.count(u"already_decided"_s), 5);
            QCOMPARE(outcomes.count(u"done"_s), 3);
        }
        QCOMPARE(cli.run({u"verify"_s}).exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestManyProcesses)
#include "TestManyProcesses.moc"
