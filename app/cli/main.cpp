#include "app/cli/Command.h"
#include "app/cli/Options.h"
#include "core/base/Barrier.h"
#include "core/base/EnglishPlurals.h"
#include "core/base/Json.h"
#include "core/base/System.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

using namespace countersign;
using namespace countersign::cli;

namespace {

/// A PDF needs fonts, which come with a platform plug-in. No other command pays for loading one.
std::unique_ptr<QCoreApplication> applicationFor(const QCommandLineParser &parser, int &count,
                                                 char **arguments)
{
    const QString command = parser.positionalArguments().value(0);
    const bool explainsOnPaper = command == "explain"_L1 && parser.isSet(u"output"_s);
    if (parser.value(u"format"_s) != "pdf"_L1 && !explainsOnPaper && command != "pack"_L1)
        return std::make_unique<QCoreApplication>(count, arguments);
    // The desktop's own plug-ins would look for a display.
    qputenv("QT_QPA_PLATFORM", system::platformWithoutWindows());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would warn that there is no desktop session.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    return std::make_unique<QGuiApplication>(count, arguments);
}

Result<void> run(const QCommandLineParser &parser)
{
    if (parser.isSet(u"version"_s))
        return print("countersign-cli " VERSION "\n");
    if (parser.isSet(u"help"_s))
        return print(helpFor(parser.positionalArguments()).toUtf8());
    if (parser.isSet(u"workspace"_s) && parser.value(u"workspace"_s).isEmpty())
        return fail(ErrorCode::Usage,
                    Tr::tr("--workspace needs the name of a file, or a postgresql:// URL."));
    CS_LET(command, commandFor(parser));
    // A note without its text only lists.
    const bool onlyLists = command.name == "note"_L1 && parser.positionalArguments().size() == 2;
    const bool briefs = command.name == "log"_L1 && asksForBriefing(parser);
    const Effect effect = onlyLists ? Effect::Reads : briefs ? Effect::Changes : command.effect;
    // Being killed would leave a private copy behind, and hide that a step was stored.
    system::reportClosedPipesAsErrors();
    Call call(parser, command.name.count(u' ') + 1, effect);
    return guarded(command.run, call).map_error([&](const Error &error) {
        return call.inViewOfWhatIsStored(error);
    });
}

Json toJson(const Error &error)
{
    Json json{{"error", {{"code", nameOf(error.code)}, {"message", error.message}}}};
    if (error.code == ErrorCode::Model) {
        json["error"]["last_output"] = error.lastOutput;
        json["error"]["validation_errors"] = error.validationErrors;
    }
    if (error.code == ErrorCode::Mismatch)
        json["ok"] = false;
    return json;
}

/// A message may quote a URL that was given in the wrong place.
QString withoutPasswords(QString message)
{
    static const QRegularExpression password(uR"((?:://[^:/@\s]*:\K\S+(?=@)|password=\K[^&\s]+))"_s);
    return message.replace(password, u"***"_s);
}

int exitCodeFor(ErrorCode code)
{
    return code == ErrorCode::Usage         ? 2
           : code == ErrorCode::Ambiguous   ? 3
           : code == ErrorCode::Undelivered ? 4
                                            : 1;
}

} // namespace

int main(int argc, char *argv[])
{
    system::reportQuotasAsErrors();
    system::useUtf8Streams();
    QCommandLineParser parser;
    parser.addOptions(allOptions());
    const bool isParsed = parser.parse(system::arguments(argc, argv));
    // Qt would take a value such as "-style" for an option of its own.
    int nameOnly = 1;
    const std::unique_ptr<QCoreApplication> application = applicationFor(parser, nameOnly, argv);
    // Scripts read this program, so it speaks English in any locale.
    QLocale::setDefault(QLocale::c());
    EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    const Result<void> outcome = isParsed ? run(parser) : fail(ErrorCode::Usage, parser.errorText());
    if (outcome)
        return 0;

    Error error = outcome.error();
    error.message = withoutPasswords(error.message);
    warn(QStringList{error.message} + error.validationErrors);
    if (error.code == ErrorCode::Usage)
        warn({Tr::tr("See countersign-cli --help.")});
    if (parser.isSet(u"json"_s))
        std::ignore = printJson(toBytes(toJson(error)) + '\n');
    return exitCodeFor(error.code);
}
