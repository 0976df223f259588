#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/providers/Dialect.h"

#include <QSet>

namespace countersign::llm {

namespace {

void readMessage(const Json &message, Reply &reply)
{
    for (const Json &part : member(message, "content")) {
        if (member(part, "type") == "refusal") {
            reply.finish = Reply::Finish::Refused;
            reply.finishDetail = textAt(part, "refusal");
        } else if (member(message, "phase") != "commentary") {
            reply.text += textAt(part, "text");
        }
    }
}

/// OpenAI's Responses API, with nothing stored on its side.
class Responses : public Dialect
{
public:
    QUrl turnUrl(const Model &model) const override
    {
        return isAzure(model.endpoint.provider) ? azureUrl(model.endpoint, {}, u"/responses"_s)
                                                : below(model.endpoint, u"/v1"_s, u"/responses"_s);
    }

    Json request(const Turn &turn) const override
    {
        Json body{{"model", turn.model.name},
                  {"store", false},
                  {"max_output_tokens", turn.maxOutputTokens},
                  {"instructions", turn.instructions},
                  {"input", turn.history}};
        if (turn.abilities.encryptedReasoning)
            body["include"] = Json::array({"reasoning.encrypted_content"});
        if (turn.temperature)
            body["temperature"] = *turn.temperature;
        if (turn.effort)
            body["reasoning"]["effort"] = effortNames[qsizetype(*turn.effort)];
        for (const ToolOffer &tool : turn.tools) {
            Json function{{"type", "function"}};
            function.update(functionOf(tool, turn));
            body["tools"].push_back(std::move(function));
        }
        if (!turn.tools.isEmpty() && turn.toolsClosed)
            body["tool_choice"] = "none";

        if (turn.enforcement == Enforcement::Schema) {
            body["text"]["format"] = {{"type", "json_schema"},
                                      {"name", turn.schemaName},
                                      {"strict", turn.schema.strict},
                                      {"schema", turn.schema.json}};
        } else if (turn.enforcement == Enforcement::JsonMode) {
            body["text"]["format"] = {{"type", "json_object"}};
            // JSON mode looks for the word in the input, of which the instructions are no part.
            body["input"] = messagesOf(turn);
            body.erase("instructions");
        }
        return body;
    }

    std::optional<Reply> reply(const Json &body) const override
    {
        const QString status = textAt(body, "status");
        if (status.isEmpty())
            return std::nullopt;
        Reply reply{.inputTokens = numberAt(member(body, "usage"), "input_tokens"),
                    .outputTokens = numberAt(member(body, "usage"), "output_tokens")};
        if (status != "completed"_L1) {
            const QString reason = textAt(member(body, "incomplete_details"), "reason");
            reply.finish = reason == "max_output_tokens"_L1 ? Reply::Finish::Truncated
                           : reason == "content_filter"_L1  ? Reply::Finish::Refused
                                                            : Reply::Finish::Abnormal;
            reply.finishDetail =
                QStringList{status, reason, textAt(member(body, "error"), "message")}.join(u' ').simplified();
        }
        QSet<QString> seen;
        for (const Json &item : member(body, "output")) {
            const QString id = textAt(item, "id");
            if (!id.isEmpty() && seen.contains(id))
                continue;
            seen.insert(id);
            reply.items.push_back(item);
            if (member(item, "type") == "message") {
                readMessage(item, reply);
            } else if (member(item, "type") == "function_call") {
                const QString arguments = argumentsText(member(item, "arguments"));
                reply.calls.append({textAt(item, "call_id"), textAt(item, "name"), arguments});
                reply.items.back()["arguments"] = parsable(arguments);
            }
        }
        return reply;
    }

    Json resultItems(const QList<ToolResult> &results) const override
    {
        Json items = Json::array();
        for (const ToolResult &result : results) {
            items.push_back({{"type", "function_call_output"},
                             {"call_id", result.call.id},
                             {"output", toText(result.output)}});
        }
        return items;
    }
};

} // namespace

const Dialect &responsesDialect()
{
    static const Responses dialect;
    return dialect;
}

} // namespace countersign::llm
