#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/providers/Dialect.h"

#include <QRegularExpression>

namespace countersign::llm {

namespace {

/// Ollama's default of 4,096 drops older messages without a word. Changing it reloads the model, so
/// every request names the same size.
constexpr int contextTokens = 16384;

/// Ollama's native API, the only one of its two that can set the context size.
class Ollama : public Dialect
{
public:
    QUrl turnUrl(const Model &model) const override { return urlOf(model.endpoint, u"/api/chat"_s); }
    QUrl modelsUrl(const Endpoint &endpoint) const override { return urlOf(endpoint, u"/api/tags"_s); }

    Json request(const Turn &turn) const override
    {
        Json body{{"model", turn.model.name}, {"stream", false}, {"think", false},
                  {"truncate", false},        {"shift", false},  {"messages", messagesOf(turn)}};
        body["options"] = {{"num_ctx", contextTokens}, {"num_predict", turn.maxOutputTokens}};
        if (turn.temperature)
            body["options"]["temperature"] = *turn.temperature;
        if (turn.effort.value_or(Effort::None) != Effort::None)
            body["think"] = effortNames[qsizetype(*turn.effort)];
        for (const ToolOffer &tool : turn.tools)
            body["tools"].push_back({{"type", "function"}, {"function", functionOf(tool, turn)}});
        if (turn.enforcement != Enforcement::Prompt)
            body["format"] = turn.enforcement == Enforcement::Schema ? turn.schema.json : Json("json");
        return body;
    }

    std::optional<Reply> reply(const Json &body) const override
    {
        const Json &message = member(body, "message");
        if (!message.is_object())
            return std::nullopt;
        const QString reason = textAt(body, "done_reason");
        Reply reply{.finish = reason == "stop"_L1     ? Reply::Finish::Complete
                              : reason == "length"_L1 ? Reply::Finish::Truncated
                                                      : Reply::Finish::Abnormal,
                    .finishDetail = reason,
                    .text = textAt(message, "content"),
                    .inputTokens = numberAt(body, "prompt_eval_count"),
                    .outputTokens = numberAt(body, "eval_count")};
        for (const Json &call : member(message, "tool_calls")) {
            const Json &function = member(call, "function");
            reply.calls.append(
                {textAt(call, "id"), textAt(function, "name"), argumentsText(member(function, "arguments"))});
        }
        reply.items.push_back(message);
        return reply;
    }

    Json resultItems(const QList<ToolResult> &results) const override
    {
        Json items = Json::array();
        for (const ToolResult &result : results) {
            Json item{{"role", "tool"}, {"tool_name", result.call.name}, {"content", toText(result.output)}};
            if (!result.call.id.isEmpty())
                item["tool_call_id"] = result.call.id;
            items.push_back(std::move(item));
        }
        return items;
    }

    std::optional<ModelPage> modelPage(const Json &body) const override
    {
        if (!member(body, "models").is_array())
            return std::nullopt;
        ModelPage page;
        for (const Json &model : body["models"])
            page.models.append({textAt(model, "name"), !textAt(model, "remote_host").isEmpty()});
        return page;
    }

private:
    static QUrl urlOf(Endpoint endpoint, const QString &path)
    {
        static const QRegularExpression apiRoot(u"/(api(/chat)?|v1)/*$"_s);
        endpoint.baseUrl.setPath(endpoint.baseUrl.path().remove(apiRoot));
        return below(endpoint, {}, path);
    }
};

} // namespace

const Dialect &ollamaDialect()
{
    static const Ollama dialect;
    return dialect;
}

} // namespace countersign::llm
