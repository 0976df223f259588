#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/providers/Dialect.h"

namespace countersign::llm {

namespace {

/// In characters: about the 1,024 tokens below which nothing is cached.
constexpr qsizetype shortestCached = 4000;

Reply::Finish finishOf(const QString &reason)
{
    if (reason == "end_turn"_L1 || reason == "stop_sequence"_L1 || reason == "tool_use"_L1)
        return Reply::Finish::Complete;
    if (reason == "max_tokens"_L1 || reason == "model_context_window_exceeded"_L1)
        return Reply::Finish::Truncated;
    if (reason == "pause_turn"_L1)
        return Reply::Finish::Paused;
    return reason == "refusal"_L1 ? Reply::Finish::Refused : Reply::Finish::Abnormal;
}

/// Anthropic's Messages API.
class Anthropic : public Dialect
{
public:
    QList<std::pair<QByteArray, QByteArray>> headers(const Endpoint &endpoint) const override
    {
        return {{"x-api-key", endpoint.apiKey.toUtf8()}, {"anthropic-version", "2023-06-01"}};
    }

    QUrl turnUrl(const Model &model) const override
    {
        return below(model.endpoint, u"/v1"_s, u"/messages"_s);
    }

    Json request(const Turn &turn) const override
    {
        Json body{{"model", turn.model.name},
                  {"max_tokens", turn.maxOutputTokens},
                  {"system", turn.instructions},
                  {"messages", turn.history}};
        if (turn.temperature)
            body["temperature"] = std::min(*turn.temperature, 1.0);
        if (turn.effort.value_or(Effort::None) != Effort::None) {
            body["thinking"]["type"] = "adaptive";
            body["output_config"]["effort"] = effortNames[qsizetype(*turn.effort)];
        }
        for (const ToolOffer &tool : turn.tools) {
            Json offer{{"name", tool.name}, {"description", tool.description}};
            if (turn.abilities.strictTools && tool.parameters.strict)
                offer["strict"] = true;
            offer["input_schema"] = tool.parameters.json;
            body["tools"].push_back(std::move(offer));
        }
        if (!turn.tools.isEmpty() && turn.toolsClosed)
            body["tool_choice"] = {{"type", "none"}};
        if (turn.enforcement == Enforcement::Schema)
            body["output_config"]["format"] = {{"type", "json_schema"}, {"schema", turn.schema.json}};
        // Anthropic caches only up to a mark. The tools and the instructions are the same in every request.
        if (std::ssize(member(body, "tools").dump()) + turn.instructions.size() >= shortestCached)
            body["system"] = Json::array({Json{
                {"type", "text"}, {"text", turn.instructions}, {"cache_control", {{"type", "ephemeral"}}}}});
        return body;
    }

    std::optional<Reply> reply(const Json &body) const override
    {
        const Json &content = member(body, "content");
        if (!content.is_array())
            return std::nullopt;
        const Json &usage = member(body, "usage");
        const QString reason = textAt(body, "stop_reason");
        const QString explanation = textAt(member(body, "stop_details"), "explanation");
        Reply reply{.finish = finishOf(reason),
                    .finishDetail = explanation.isEmpty() ? reason : explanation,
                    .outputTokens = numberAt(usage, "output_tokens")};
        for (const char *part : {"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"})
            reply.inputTokens += numberAt(usage, part);
        for (const Json &block : content) {
            if (member(block, "type") == "text")
                reply.text += textAt(block, "text");
            else if (member(block, "type") == "tool_use")
                reply.calls.append(
                    {textAt(block, "id"), textAt(block, "name"), argumentsText(member(block, "input"))});
        }
        reply.items.push_back({{"role", "assistant"}, {"content", content}});
        return reply;
    }

    Json resultItems(const QList<ToolResult> &results) const override
    {
        Json blocks = Json::array();
        for (const ToolResult &result : results) {
            blocks.push_back({{"type", "tool_result"},
                              {"tool_use_id", result.call.id},
                              {"content", toText(result.output)},
                              {"is_error", result.failed}});
        }
        return Json::array({Json{{"role", "user"}, {"content", blocks}}});
    }
};

} // namespace

const Dialect &anthropicDialect()
{
    static const Anthropic dialect;
    return dialect;
}

} // namespace countersign::llm
