#include "tests/support/llm/ScriptedModel.h"

#include "core/base/Text.h"
#include "tests/support/llm/Api.h"

namespace countersign::test {

namespace {

Api apiOf(llm::Provider provider)
{
    switch (provider) {
    case llm::Provider::OpenAi:
    case llm::Provider::AzureResponses:
        return responsesApi(provider);
    case llm::Provider::Anthropic:
        return anthropicApi();
    case llm::Provider::Gemini:
        return geminiApi();
    case llm::Provider::Ollama:
        return ollamaApi();
    default:
        return chatCompletionsApi(provider);
    }
}

} // namespace

void requireOnly(const Json &object, const QStringList &fields)
{
    for (const auto &field : object.items())
        require(fields.contains(QString::fromStdString(field.key())), "Unknown parameter: " + field.key());
}

void requireSchema(const Json &schema, const SchemaRules &rules)
{
    const QString structure =
        u"type properties required additionalProperties enum items description anyOf $defs $ref "_s;
    requireOnly(schema, (structure + rules.keywords).split(u' '));
    require(!schema.contains("$ref") || schema.size() == 1, "Invalid schema: keywords beside $ref");
    if (schema.contains("properties")) {
        require(!rules.closedObjects || schema.at("additionalProperties") == false,
                "Invalid schema: additionalProperties must be false");
        require(!rules.allRequired || schema.at("required").size() == schema["properties"].size(),
                "Invalid schema: every property must be required");
    }
    for (const char *keyword : {"properties", "$defs", "anyOf"}) {
        for (const Json &part : schema.value(keyword, Json()))
            requireSchema(part, rules);
    }
    if (schema.contains("items"))
        requireSchema(schema["items"], rules);
}

const char *finishWord(const Move &move, const char *normal, const char *cutOff, const char *refusal)
{
    return std::array{normal, cutOff, refusal, "something_new"}.at(static_cast<std::size_t>(move.finish));
}

ScriptedModel::ScriptedModel(Script script, llm::Provider provider)
    : m_script(std::move(script)),
      m_provider(provider),
      m_server([this](const HttpCall &call) { return answer(call); })
{
}

QString ScriptedModel::baseUrl() const
{
    return m_server.url().toString() + apiOf(m_provider).basePath;
}

llm::Model ScriptedModel::model(const QString &name) const
{
    return {{m_provider, QUrl(baseUrl()), key}, name};
}

settings::ModelSettings ScriptedModel::settings() const
{
    return {.provider = m_provider, .baseUrl = baseUrl(), .financeModel = u"small"_s};
}

QList<Heard> ScriptedModel::heard() const
{
    const QMutexLocker lock(&m_mutex);
    return m_heard;
}

QStringList ScriptedModel::complaints() const
{
    const QMutexLocker lock(&m_mutex);
    return m_complaints;
}

HttpAnswer ScriptedModel::answer(const HttpCall &call)
{
    const Api api = apiOf(m_provider);
    const QByteArray expectedKey = (api.keyHeader == "authorization" ? "Bearer "_ba : ""_ba) + key.data();
    if (llm::presetOf(m_provider).hosted && call.headers.value(api.keyHeader) != expectedKey)
        return *refusesRequest(u"Incorrect API key."_s, 401).raw;
    if (call.method == "GET" && call.url.path() == api.basePath + api.listPath)
        return {200, toBytes(api.list(call))};
    if (call.method != "POST" || call.url.path() != api.basePath + api.turnPath)
        return *refusesRequest(u"No such address."_s, 404).raw;

    Heard heard{};
    try {
        require(call.headers.value("content-type") == "application/json", "The body must be JSON");
        const Json body = Json::parse(call.body.toStdString());
        heard = api.read(call, body);
        heard.body = body;
        const QMutexLocker lock(&m_mutex);
        m_heard += heard;
    } catch (const std::exception &broken) {
        const QMutexLocker lock(&m_mutex);
        m_complaints += QString::fromUtf8(broken.what());
        return *refusesRequest(m_complaints.last()).raw;
    }
    const Move move = m_script(heard);
    return move.raw ? *move.raw : HttpAnswer{.body = toBytes(api.write(move)), .delayMs = move.delayMs};
}

} // namespace countersign::test
