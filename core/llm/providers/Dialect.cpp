#include "core/llm/providers/Dialect.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace countersign::llm {

const Dialect &Dialect::of(Provider provider)
{
    switch (provider) {
    case Provider::OpenAi:
    case Provider::AzureResponses:
        return responsesDialect();
    case Provider::Anthropic:
        return anthropicDialect();
    case Provider::Gemini:
        return geminiDialect();
    case Provider::Ollama:
        return ollamaDialect();
    case Provider::OpenAiChat:
    case Provider::Azure:
    case Provider::LlamaCpp:
        break;
    }
    return chatCompletionsDialect();
}

QList<std::pair<QByteArray, QByteArray>> Dialect::headers(const Endpoint &endpoint) const
{
    if (endpoint.apiKey.isEmpty())
        return {};
    if (isAzure(endpoint.provider))
        return {{"api-key", endpoint.apiKey.toUtf8()}};
    return {{"Authorization", "Bearer " + endpoint.apiKey.toUtf8()}};
}

Json Dialect::userItem(const QString &text) const
{
    return {{"role", "user"}, {"content", text}};
}

Json Dialect::assistantItem(const QString &text) const
{
    return {{"role", "assistant"}, {"content", text}};
}

QUrl Dialect::modelsUrl(const Endpoint &endpoint) const
{
    return isAzure(endpoint.provider) ? azureUrl(endpoint, {}, u"/models"_s)
                                      : below(endpoint, u"/v1"_s, u"/models"_s);
}

std::optional<ModelPage> Dialect::modelPage(const Json &body) const
{
    if (!member(body, "data").is_array())
        return std::nullopt;
    ModelPage page;
    for (const Json &model : body["data"])
        page.models.append({textAt(model, "id")});
    if (member(body, "has_more") == true)
        page.next = {u"after_id"_s, textAt(body, "last_id")};
    return page;
}

QUrl Dialect::below(const Endpoint &endpoint, const QString &usualPath, const QString &path)
{
    // People paste the whole address of the API as often as its base.
    static const QRegularExpression pastedEnd(u"(/chat/completions|/responses|/messages)?/*$"_s);
    QUrl url = endpoint.baseUrl;
    const QString base = url.path().remove(pastedEnd);
    url.setPath((base.isEmpty() ? usualPath : base) + path);
    return url;
}

QUrl Dialect::azureUrl(Endpoint endpoint, const QString &deployment, const QString &path)
{
    const QString base = endpoint.baseUrl.path();
    const bool dated =
        QUrlQuery(endpoint.baseUrl).hasQueryItem(u"api-version"_s) && !base.contains("/openai/v1"_L1);
    endpoint.baseUrl.setPath(base.section("/openai"_L1, 0, 0));
    return below(endpoint, {}, "/openai"_L1 + (dated ? deployment : u"/v1"_s) + path);
}

QString Dialect::parsable(const QString &arguments)
{
    return Json::accept(arguments.toStdString()) ? arguments : u"{}"_s;
}

QString Dialect::argumentsText(const Json &arguments)
{
    return arguments.is_string() ? arguments.get<QString>() : toText(arguments);
}

Json Dialect::functionOf(const ToolOffer &tool, const Turn &turn)
{
    Json function{{"name", tool.name}, {"description", tool.description}};
    if (turn.abilities.strictTools)
        function["strict"] = tool.parameters.strict;
    function["parameters"] = tool.parameters.json;
    return function;
}

Json Dialect::messagesOf(const Turn &turn)
{
    Json messages = Json::array({Json{{"role", "system"}, {"content", turn.instructions}}});
    messages.insert(messages.end(), turn.history.begin(), turn.history.end());
    return messages;
}

} // namespace countersign::llm
