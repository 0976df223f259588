#include "tests/support/company/Cli.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace countersign::test {

Json CliResult::json() const
{
    return Json::parse(output.begin(), output.end(), nullptr, false);
}

std::unique_ptr<QProcess> Cli::start(const QStringList &arguments, qint64 largestFile) const
{
    auto process = std::make_unique<QProcess>();
#ifdef Q_OS_UNIX
    if (largestFile > 0) {
        process->setChildProcessModifier(
            [limit = rlimit{rlim_t(largestFile), rlim_t(largestFile)}] { setrlimit(RLIMIT_FSIZE, &limit); });
    }
#else
    if (largestFile > 0)
        qFatal("Only Unix can limit the size of a file.");
#endif
    process->start(program(), QStringList{u"--workspace"_s, m_workspace} + arguments);
    process->waitForStarted();
    return process;
}

CliResult Cli::run(const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    process->closeWriteChannel();
    return finish(*process);
}

QString Cli::program()
{
    return QString::fromUtf8(CLI_PATH);
}

CliResult Cli::finish(QProcess &process)
{
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace countersign::test
