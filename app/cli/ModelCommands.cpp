#include "app/cli/Command.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/llm/Async.h"
#include "core/llm/Engine.h"
#include "core/review/advice/ModelTrial.h"
#include "core/review/advice/OwnSchema.h"
#include "core/review/browsing/Browsing.h"
#include "core/settings/Connection.h"

namespace countersign::cli {
namespace {

QString nameOf(llm::Enforcement enforcement)
{
    return QStringList{u"json_schema"_s, u"json_mode"_s, u"prompt"_s}.at(qsizetype(enforcement));
}

template <review::Unassessed which>
Result<void> assessBatch(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(settings, modelSettings(call));
    CS_LET(batch, assess(call, settings, id, which));
    return call.answer(batch);
}

Result<void> transcript(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(exchanges, call.wait(review::paymentTranscript(call.workspace(), id)));
    Json list = Json::array();
    QStringList parts;
    for (const Exchange &exchange : std::as_const(exchanges)) {
        const QString time = exchange.time.toUTC().toString(Qt::ISODate);
        list.push_back({{"time", time},
                        {"agent", exchange.agent},
                        {"model", exchange.model},
                        {"prompt_version", exchange.promptVersion},
                        {"request", exchange.request},
                        {"reply", exchange.reply},
                        {"input_tokens", exchange.inputTokens},
                        {"output_tokens", exchange.outputTokens}});
        parts << printableLines(
            Tr::tr("%1  %2  (%3)\nRequest: %4\nReply: %5")
                .arg(time, exchange.model, exchange.promptVersion, exchange.request, exchange.reply));
    }
    return call.answer(
        [&] {
            return Json{{"exchanges", list}};
        },
        [&] { return parts.isEmpty() ? Tr::tr("No model has seen this payment.") : paragraphs(parts); });
}

Result<void> listModels(Call &call)
{
    CS_LET(settings, providerSettings(call));
    CS_LET(models, call.wait(settings::listModels(settings)));
    QStringList names;
    for (const llm::ModelInfo &model : std::as_const(models))
        names << model.name;
    return call.answer(
        [&] {
            return Json{{"models", names}};
        },
        [&] { return printableLines(names.join(u'\n')); });
}

Result<void> testModel(Call &call)
{
    CS_LET(settings, modelSettings(call));
    CS_LET(tested, call.wait(settings::testConnection(settings)));
    QStringList summaries;
    QStringList names;
    for (const settings::TestedModel &model : std::as_const(tested)) {
        summaries << printable(model.summary());
        names << model.name;
    }
    if (const auto failed = std::ranges::find(tested, false, &settings::TestedModel::isUsable);
        failed != tested.end()) {
        Error error = failed->test ? failed->test->problem : failed->test.error();
        error.message = summaries.join(u' ');
        return fail(error);
    }
    const llm::ModelTest test = *tested.first().test;
    CS_LET(trial, call.wait(review::putModelOnTrial(settings)));
    const Json scores{{"problems", trial.problems},         {"caught", trial.caught},
                      {"innocents", trial.innocents},       {"false_alarms", trial.falseAlarms},
                      {"unassessed", trial.unassessed},     {"input_tokens", trial.inputTokens},
                      {"output_tokens", trial.outputTokens}};
    return call.answer(
        [&] {
            return Json{{"model", settings.financeModel},
                        {"calls_tools", test.callsTools},
                        {"fills_schema", test.fillsSchema},
                        {"enforcement", nameOf(test.enforcement)},
                        {"tested", names},
                        {"trial", scores}};
        },
        [&] {
            return paragraphs({summaries.join(u'\n'), trial.summary()});
        });
}

Result<llm::Form> formFor(const Call &call)
{
    if (call.has(u"code"_s) == call.has(u"schema"_s))
        return fail(ErrorCode::Usage, Tr::tr("Give either --schema or --code."));
    if (call.has(u"code"_s))
        return llm::codeForm(call.value(u"code"_s));
    CS_LET(schema, review::loadSchema(call.value(u"schema"_s)));
    return llm::jsonForm(u"answer"_s, schema.schema);
}

QCoro::Task<Result<llm::Answer>> ask(llm::Route route, llm::Question question)
{
    llm::Engine engine(std::move(route));
    co_return llm::toResult(co_await engine.ask(question));
}

Result<void> tryModel(Call &call)
{
    CS_LET(settings, modelSettings(call));
    CS_LET(form, formFor(call));
    CS_LET(route, call.wait(settings::routeFor(settings, settings::Agent::Finance)));
    CS_LET(answer, call.wait(llm::toFuture(ask(route, {.prompt = call.arguments().first(), .form = form}))));
    return call.answer(
        [&] {
            return Json{{"value", answer.value},
                        {"attempts", answer.attempts},
                        {"model", answer.model},
                        {"enforcement", nameOf(answer.enforcement)}};
        },
        [&] {
            return printableLines(call.has(u"code"_s) ? answer.value.get<QString>()
                                                      : QString::fromUtf8(toBytes(answer.value, 2)));
        });
}

} // namespace

QList<Command> modelCommands()
{
    const QStringList options = modelOptions();
    return {
        {u"retry"_s, u"BATCH"_s, Tr::tr("Ask the model again about the lines that it did not assess."), 1, 1,
         options, assessBatch<review::Unassessed::Waiting>, Effect::Changes},
        {u"assess"_s, u"BATCH"_s,
         Tr::tr("Have the finance agent assess a batch that was reviewed without it."), 1, 1, options,
         assessBatch<review::Unassessed::All>, Effect::Changes},
        {u"transcript"_s, u"ID"_s,
         Tr::tr("Show all that was sent to a model about a payment, and its replies."), 1, 1, QStringList(),
         transcript},
        {u"model list"_s, QString(), Tr::tr("List the provider's models."), 0, 0, options, listModels},
        {u"model test"_s, QString(),
         Tr::tr("Test whether each model calls tools and fills a schema, and what the finance agent catches "
                "in an invented run."),
         0, 0, options, testModel},
        {u"model try"_s, u"--schema FILE|--code LANGUAGE PROMPT"_s,
         Tr::tr("Ask for one structured answer, with retries."), 1, 1,
         options + QStringList{u"schema"_s, u"code"_s}, tryModel},
    };
}

} // namespace countersign::cli
