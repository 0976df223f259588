#include "core/base/System.h"
#include "core/settings/TeamServer.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Appearance.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QThreadPool>

#include <cstdio>

using namespace countersign;

namespace {

constexpr int wrongUsage = 2;
constexpr std::chrono::seconds waitForAgents{5};

struct Arguments {
    QString workspace;
    QStringList files;
};

/// Ends the process for --help, --version and wrong usage. None of those needs a display.
Arguments parseArguments(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Review outgoing payments before the money leaves."));
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Shows this help."));
    const QCommandLineOption workspace(
        u"workspace"_s,
        Tr::tr("The workspace to open: a file, created on first use, or a postgresql:// URL."),
        Tr::tr("workspace"));
    const QCommandLineOption version = parser.addVersionOption();
    parser.addOptions({help, workspace});
    parser.addPositionalArgument(u"file"_s, Tr::tr("A payment run to review."), Tr::tr("[file]"));
    if (!parser.parse(QCoreApplication::arguments())) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(parser.errorText()));
        std::exit(wrongUsage);
    }
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    return {parser.value(workspace), parser.positionalArguments()};
}

int runWindow(const Arguments &arguments)
{
    ui::Appearance appearance;
    std::optional<ui::MainWindow> window;
    ui::await(qApp, settings::locationToOpen(arguments.workspace), [&](const QString &location) {
        window.emplace(
            review::Workspace::Options{location.isEmpty() ? review::Workspace::defaultLocation() : location},
            appearance);
        window->show();
        window->bringFiles(arguments.files);
    });
    const int exitCode = QApplication::exec();

    // An agent that was at work still has to record what it sent.
    const std::weak_ptr<review::Workspace> workspace =
        window ? window->workspace() : std::weak_ptr<review::Workspace>();
    window.reset();
    for (const QDeadlineTimer deadline(waitForAgents); !workspace.expired() && !deadline.hasExpired();
         QThread::msleep(1))
        QCoreApplication::processEvents();
    return exitCode;
}

} // namespace

int main(int argc, char **argv)
{
    countersign::system::reportQuotasAsErrors();
    QCoreApplication::setApplicationName(u"countersign"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(COUNTERSIGN_VERSION));
    const Arguments arguments = parseArguments(argc, argv);

    const QApplication application(argc, argv);
    const int exitCode = runWindow(arguments);
    QThreadPool::globalInstance()->waitForDone();
    return exitCode;
}
