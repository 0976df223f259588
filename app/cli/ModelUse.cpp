#include "app/cli/ModelUse.h"

#include "app/cli/Options.h"
#include "core/base/Json.h"
#include "core/review/advice/Asking.h"
#include "core/review/advice/Workflow.h"
#include "core/review/outputs/Outputs.h"
#include "core/settings/Disclosure.h"

namespace countersign::cli {
namespace {

Result<void> chooseProvider(const Call &call, settings::ModelSettings &settings)
{
    const std::optional<llm::Provider> provider = llm::providerFromId(call.value(u"provider"_s));
    if (!provider) {
        const QStringList ids = llm::providerIds();
        return fail(
            ErrorCode::Usage,
            Tr::tr("--provider takes %1, not “%2”.").arg(ids.join(", "_L1), call.value(u"provider"_s)));
    }
    if (provider != settings.provider) {
        settings = {.provider = provider,
                    .financeModel = llm::presetOf(*provider).suggestedModel,
                    .timeoutSeconds = settings.timeoutSeconds,
                    .plainHttpServers = settings.plainHttpServers};
    }
    return {};
}

/// Empty if the option is not given.
Result<std::optional<double>> figure(const Call &call, const QString &option)
{
    bool isNumber = false;
    const double number = call.value(option).toDouble(&isNumber);
    if (!call.has(option))
        return std::nullopt;
    if (!isNumber)
        return fail(ErrorCode::Usage,
                    Tr::tr("%1 takes a number, not “%2”.").arg(dashed(option), call.value(option)));
    return number;
}

Result<int> wholeNumber(const Call &call, const QString &option, int otherwise)
{
    bool isNumber = false;
    const int number = call.value(option).toInt(&isNumber);
    if (call.has(option) && !isNumber)
        return fail(ErrorCode::Usage,
                    Tr::tr("%1 takes a number, not “%2”.").arg(dashed(option), call.value(option)));
    return isNumber ? number : otherwise;
}

Result<void> tune(const Call &call, settings::ModelSettings &settings)
{
    llm::Tuning &tuning = settings.tuning;
    CS_LET(timeout, figure(call, u"timeout"_s));
    CS_LET(temperature, figure(call, u"temperature"_s));
    CS_LET(parallel, call.number(u"parallel"_s));
    CS_LET(cap, call.number(u"max-output-tokens"_s));
    CS_LET(retries, wholeNumber(call, u"retries"_s, settings.retries));
    CS_LET(effort, call.choice(u"effort"_s, llm::effortNames));
    CS_LET(structured, call.choice(u"structured"_s, llm::enforcementNames));
    const auto bounded = [](qint64 number) {
        return int(std::min<qint64>(number, std::numeric_limits<int>::max()));
    };
    settings.timeoutSeconds = timeout.value_or(settings.timeoutSeconds);
    settings.parallelRequests = parallel > 0 ? bounded(parallel) : settings.parallelRequests;
    settings.retries = retries;
    tuning.temperature = temperature ? temperature : tuning.temperature;
    tuning.maxOutputTokens = cap > 0 ? bounded(cap) : tuning.maxOutputTokens;
    tuning.effort = effort ? llm::Effort(*effort) : tuning.effort;
    tuning.enforcement = structured ? llm::Enforcement(*structured) : tuning.enforcement;
    return {};
}

} // namespace

Result<void> disclose(Call &call, const settings::ModelSettings &settings)
{
    const auto asResult = [](const QList<settings::Destination> &found) {
        return Result<QList<settings::Destination>>(found);
    };
    CS_LET(destinations, call.wait(settings::destinationsWithoutConsent(settings).then(asResult)));
    if (!destinations.isEmpty())
        warn({settings::disclosure(destinations)});
    return {};
}

Result<settings::ModelSettings> providerSettings(const Call &call)
{
    if (call.has(u"rules-only"_s))
        return settings::ModelSettings();
    settings::ModelSettings settings = settings::loadModelSettings();
    if (call.has(u"provider"_s))
        CS_TRY(chooseProvider(call, settings));
    if (settings.rulesOnly() && (call.has(u"base-url"_s) || call.has(u"model"_s)))
        return fail(ErrorCode::Usage,
                    Tr::tr("No provider is saved in the settings, so give --provider too."));
    // Whoever names a server expects the data to go there alone.
    if (call.has(u"provider"_s) || call.has(u"base-url"_s))
        settings.fallbacks.clear();
    if (call.has(u"base-url"_s))
        settings.baseUrl = call.value(u"base-url"_s);
    if (call.has(u"base-url"_s) && settings.baseUrl.trimmed().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("--base-url is empty."));
    if (call.has(u"allow-http"_s) && !settings.rulesOnly())
        settings.plainHttpServers << settings.choicesFor(settings::Agent::Finance).first().server();
    if (call.has(u"model"_s))
        settings.financeModel = settings.summaryModel = call.value(u"model"_s);
    if (call.has(u"output-model"_s))
        settings.outputModel = call.value(u"output-model"_s);

    CS_TRY(tune(call, settings));
    CS_TRY(settings::validateTimeout(settings));
    return settings;
}

Result<settings::ModelSettings> modelSettings(const Call &call)
{
    CS_LET(settings, providerSettings(call));
    CS_TRY(settings::validate(settings));
    return settings;
}

Result<Batch> assess(Call &call, const settings::ModelSettings &settings, BatchId batch,
                     review::Unassessed which)
{
    CS_TRY(disclose(call, settings));
    review::Workflow workflow(call.workspace(), settings);
    CS_LET(assessed, call.wait(workflow.assess(batch, which)));
    if (assessed.summary.awaitingModel > 0) {
        assessed.warnings << Tr::tr("Ask the model again with “retry %1”, or do without it with "
                                    "“accept-rules %1 --reason TEXT”.")
                                 .arg(batch);
    }
    return assessed;
}

Result<void> summarise(Call &call, BatchId batch)
{
    CS_LET(settings, modelSettings(call));
    if (settings.rulesOnly())
        return {};
    CS_TRY(disclose(call, settings));
    review::Workflow workflow(call.workspace(), settings);
    CS_TRY(call.wait(workflow.summarise(batch)));
    return {};
}

Result<Investigation> investigate(Call &call, PaymentId payment)
{
    CS_LET(settings, modelSettings(call));
    review::InvestigationRequest request{.payment = payment, .question = call.value(u"question"_s)};
    if (call.has(u"question"_s))
        CS_TRY(review::requireAskable(settings, request.question));
    if (call.has(u"schema"_s)) {
        CS_LET(schema, review::loadSchema(call.value(u"schema"_s)));
        request.schema = schema;
    }
    CS_TRY(disclose(call, settings));
    review::Workflow workflow(call.workspace(), settings);
    return call.wait(workflow.investigate(request));
}

Result<void> exportInOwnSchema(Call &call, BatchId batch)
{
    if (call.has(u"format"_s))
        return fail(ErrorCode::Usage, Tr::tr("Give either --format or --schema, not both."));
    CS_LET(settings, modelSettings(call));
    CS_LET(schema, review::loadSchema(call.value(u"schema"_s)));
    const QString path = call.value(u"output"_s) == "-"_L1 ? QString() : call.value(u"output"_s);
    CS_TRY(disclose(call, settings));
    review::Workflow workflow(call.workspace(), settings);
    CS_LET(exported, call.wait(workflow.exportAs({batch, schema, path})));
    call.noteStored(review::remedyOfExport());
    warn(exported.warnings + exported.fields.sentences());
    if (path.isEmpty())
        return print(exported.bytes);
    const auto json = [&] {
        return Json{{"batch", batch},
                    {"schema", schema.name},
                    {"file", path},
                    {"checked_fields", exported.fields.checked},
                    {"unchecked_fields", exported.fields.unchecked},
                    {"warnings", exported.warnings}};
    };
    return call.answer(json, [&] { return Tr::tr("Wrote %1.").arg(path); });
}

} // namespace countersign::cli
