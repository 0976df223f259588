#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/providers/Dialect.h"

namespace countersign::llm {

namespace {

Reply::Finish finishOfChoice(const QString &reason)
{
    // Some compatible servers give no reason at all.
    if (reason.isEmpty() || reason == "stop"_L1 || reason == "tool_calls"_L1)
        return Reply::Finish::Complete;
    if (reason == "length"_L1)
        return Reply::Finish::Truncated;
    return reason == "content_filter"_L1 ? Reply::Finish::Refused : Reply::Finish::Abnormal;
}

QString textOf(const Json &content)
{
    if (content.is_string())
        return content.get<QString>();
    QString text;
    for (const Json &part : content)
        text += member(part, "type") == "text" ? textAt(part, "text") : QString();
    return text;
}

/// OpenAI's Chat Completions, which Azure OpenAI, llama.cpp and many other servers also speak.
class ChatCompletions : public Dialect
{
public:
    QUrl turnUrl(const Model &model) const override
    {
        return urlOf(model.endpoint, "/deployments/"_L1 + model.name, u"/chat/completions"_s);
    }

    QUrl modelsUrl(const Endpoint &endpoint) const override { return urlOf(endpoint, {}, u"/models"_s); }

    Json request(const Turn &turn) const override
    {
        Json body{{"model", turn.model.name}, {"messages", messagesOf(turn)}};
        body[turn.abilities.olderTokenCap ? "max_tokens" : "max_completion_tokens"] = turn.maxOutputTokens;
        if (turn.temperature)
            body["temperature"] = *turn.temperature;
        if (turn.effort || turn.abilities.reasoningOff)
            body["reasoning_effort"] = effortNames[qsizetype(turn.effort.value_or(Effort::None))];
        for (const ToolOffer &tool : turn.tools)
            body["tools"].push_back({{"type", "function"}, {"function", functionOf(tool, turn)}});
        if (!turn.tools.isEmpty() && turn.toolsClosed)
            body["tool_choice"] = "none";

        if (turn.enforcement == Enforcement::Schema) {
            const Json schema{
                {"name", turn.schemaName}, {"strict", turn.schema.strict}, {"schema", turn.schema.json}};
            body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema}};
        } else if (turn.enforcement == Enforcement::JsonMode) {
            body["response_format"] = {{"type", "json_object"}};
        }
        return body;
    }

    std::optional<Reply> reply(const Json &body) const override
    {
        const Json &choice = firstOf(member(body, "choices"));
        Json message = member(choice, "message");
        if (!message.is_object())
            return std::nullopt;
        Reply reply{.finish = finishOfChoice(textAt(choice, "finish_reason")),
                    .finishDetail = textAt(choice, "finish_reason"),
                    .text = textOf(member(message, "content")),
                    .inputTokens = numberAt(member(body, "usage"), "prompt_tokens"),
                    .outputTokens = numberAt(member(body, "usage"), "completion_tokens")};
        if (const QString refusal = textAt(message, "refusal"); !refusal.isEmpty()) {
            reply.finish = Reply::Finish::Refused;
            reply.finishDetail = refusal;
        }
        message["role"] = "assistant";
        // An empty list of calls is refused when it is sent back.
        if (firstOf(member(message, "tool_calls")).is_null())
            message.erase("tool_calls");
        for (std::size_t index = 0; index < member(message, "tool_calls").size(); ++index) {
            Json &call = message["tool_calls"][index];
            if (!member(call, "function").is_object())
                return std::nullopt;
            const QString arguments = argumentsText(member(call["function"], "arguments"));
            call["function"]["arguments"] = parsable(arguments);
            reply.calls.append({textAt(call, "id"), textAt(call["function"], "name"), arguments});
        }
        reply.items.push_back(std::move(message));
        return reply;
    }

    Json resultItems(const QList<ToolResult> &results) const override
    {
        Json items = Json::array();
        for (const ToolResult &result : results) {
            items.push_back(
                {{"role", "tool"}, {"tool_call_id", result.call.id}, {"content", toText(result.output)}});
        }
        return items;
    }

private:
    static QUrl urlOf(const Endpoint &endpoint, const QString &deployment, const QString &path)
    {
        if (isAzure(endpoint.provider))
            return azureUrl(endpoint, deployment, path);
        return below(endpoint, endpoint.provider == Provider::LlamaCpp ? u"/v1"_s : QString(), path);
    }
};

} // namespace

const Dialect &chatCompletionsDialect()
{
    static const ChatCompletions dialect;
    return dialect;
}

} // namespace countersign::llm
