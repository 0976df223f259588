#include "app/cli/Command.h"
#include "app/cli/Options.h"
#include "core/base/EnglishPlurals.h"
#include "core/base/Json.h"
#include "core/base/System.h"

using namespace countersign;
using namespace countersign::cli;

namespace {

Result<void> run(QCommandLineParser &parser)
{
    parser.addOptions(allOptions());
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(ErrorCode::Usage, parser.errorText());
    if (parser.isSet(u"version"_s))
        return print("countersign-cli " VERSION "\n");
    if (parser.isSet(u"help"_s))
        return print(helpFor(parser.positionalArguments()).toUtf8());
    if (parser.isSet(u"workspace"_s) && parser.value(u"workspace"_s).isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("--workspace needs the name of a file."));
    CS_LET(command, commandFor(parser));
    Call call(parser, command.name.count(u' ') + 1);
    return command.run(call);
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

int exitCodeFor(ErrorCode code)
{
    return code == ErrorCode::Usage ? 2 : code == ErrorCode::Ambiguous ? 3 : 1;
}

} // namespace

int main(int argc, char *argv[])
{
    system::reportQuotasAsErrors();
    const QCoreApplication application(argc, argv);
    EnglishPlurals plurals;
    QCoreApplication::installTranslator(&plurals);
    QCommandLineParser parser;
    const Result<void> outcome = run(parser);
    if (outcome)
        return 0;

    const Error &error = outcome.error();
    warn(QStringList{error.message} + error.validationErrors);
    if (error.code == ErrorCode::Usage)
        warn({Tr::tr("See countersign-cli --help.")});
    if (parser.isSet(u"json"_s))
        std::ignore = print(toBytes(toJson(error)) + '\n');
    return exitCodeFor(error.code);
}
