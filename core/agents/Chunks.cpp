#include "core/agents/Chunks.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/Prompt.h"
#include "core/llm/schema/ValueRules.h"

namespace countersign::agents {

namespace {

struct Cursor {
    qsizetype next = 0;
    qsizetype done = 0;
};

QCoro::Task<> takeChunks(const ChunkRun &run, Cursor &cursor)
{
    while (cursor.next < run.count && !run.givenUp()) {
        const qsizetype index = cursor.next++;
        co_await run.work(index);
        run.progress(++cursor.done, run.count);
    }
}

void addCaps(Json &schema, int longestText, int longestList)
{
    if (!schema.is_structured())
        return;
    if (llm::namesType(schema, "string") && !schema.contains("enum"))
        schema.emplace("maxLength", std::max<qint64>(longestText, numberAt(schema, "minLength")));
    if (llm::namesType(schema, "array"))
        schema.emplace("maxItems", std::max<qint64>(longestList, numberAt(schema, "minItems")));
    for (Json &part : schema)
        addCaps(part, longestText, longestList);
}

} // namespace

bool isLocal(const llm::Engine &engine)
{
    return llm::presetOf(engine.route().models.first().endpoint.provider).local;
}

qsizetype linesPerChunk(const llm::Engine &engine)
{
    return isLocal(engine) ? 5 : 25;
}

QCoro::Task<> runChunks(const ChunkRun &run)
{
    Cursor cursor;
    std::vector<QCoro::Task<>> workers;
    workers.reserve(run.parallel);
    for (int worker = 0; worker < run.parallel; ++worker)
        workers.push_back(takeChunks(run, cursor));
    for (QCoro::Task<> &worker : workers)
        co_await worker;
}

llm::Question agentQuestion(const llm::Engine &engine, const QString &name, const Json &input,
                            const llm::Check &check, const Exchange &about, QList<Exchange> &exchanges)
{
    const llm::Schema schema = llm::Schema::builtIn(name);
    llm::Question question =
        agentQuestion(engine, name, input, llm::jsonForm(name, schema, check), about, exchanges);
    question.promptVersion += ", schema "_L1 + textAt(schema.json(), "$comment").section(u' ', -1);
    return question;
}

llm::Question agentQuestion(const llm::Engine &engine, const QString &promptName, const Json &input,
                            const llm::Form &form, const Exchange &about, QList<Exchange> &exchanges)
{
    const llm::Prompt prompt(promptName);
    const auto record = [about, &exchanges](const llm::Exchange &heard) {
        Exchange exchange = about;
        exchange.model = heard.model;
        exchange.promptVersion = heard.promptVersion;
        exchange.request = QString::fromUtf8(heard.request);
        exchange.reply = (heard.failure + u'\n' + QString::fromUtf8(heard.reply)).trimmed();
        exchange.inputTokens = heard.inputTokens;
        exchange.outputTokens = heard.outputTokens;
        exchanges += exchange;
    };
    return {.instructions = prompt.text(),
            .prompt = toText(input),
            .form = form,
            .promptVersion = prompt.version(),
            .maxOutputTokens = isLocal(engine) ? 2048 : 8192,
            .record = record};
}

void keepBrief(llm::Form &form, const llm::Engine &engine, int longestText, int longestList)
{
    if (isLocal(engine))
        addCaps(form.schema, longestText, longestList);
}

void narrowList(llm::Form &form, const char *list, qsizetype count)
{
    Json &array = form.schema["properties"][list];
    array["minItems"] = count;
    array["maxItems"] = count;
    for (const auto &[name, property] : array["items"]["properties"].items()) {
        if (name == "label")
            property["maxLength"] = 40;
        else if (member(property, "type") == "string" && !property.contains("enum"))
            property["maxLength"] = name == "explanation" || name == "reason" ? 200 : 510;
    }
}

QString wordsAt(const Json &object, const char *key)
{
    return textAt(object, key).simplified().left(1000);
}

} // namespace countersign::agents
