#include "core/base/Text.h"
#include "tests/support/llm/Api.h"
#include "tests/support/llm/ScriptedModel.h"

namespace countersign::test {

namespace {

void readMessage(const Json &message, QStringList &unanswered, Heard &heard)
{
    const Json &content = message.at("content");
    require(content.is_string() ? !content.get<QString>().isEmpty() : !content.empty(),
            "A message must not be empty");
    const bool fromUser = message.at("role") == "user";
    require(fromUser || message["role"] == "assistant", "Unknown role");
    if (content.is_string() && fromUser)
        heard.said += content.get<QString>();
    for (const Json &block : content) {
        if (textAt(block, "type") == "tool_result"_L1) {
            require(unanswered.removeOne(block.at("tool_use_id").get<QString>()), "Unknown tool_use_id");
            heard.results += Json::parse(block.at("content").get<std::string>());
        }
    }
    require(unanswered.isEmpty(), "All results must be in the next message");
    for (const Json &block : content) {
        if (textAt(block, "type") == "tool_use"_L1) {
            require(textAt(content.front(), "signature") == "opaque"_L1, "The thinking block is missing");
            unanswered += block.at("id").get<QString>();
        }
    }
}

Heard read(const HttpCall &call, const Json &body)
{
    const SchemaRules rules{.closedObjects = true};
    require(call.headers.value("anthropic-version") == "2023-06-01", "anthropic-version is required");
    requireOnly(
        body,
        u"model max_tokens system messages temperature tools tool_choice output_config thinking"_s.split(
            u' '));
    require(body.at("max_tokens") > 0 && body.value("temperature", 0.0) <= 1, "A parameter is out of range");
    Heard heard{.model = body.at("model"),
                .instructions =
                    body.at("system").is_array() ? body["system"].at(0).at("text") : body["system"]};
    QStringList unanswered;
    for (const Json &message : body.at("messages"))
        readMessage(message, unanswered, heard);
    require(unanswered.isEmpty(), "Every call must be answered");
    require(heard.results.isEmpty() || body.contains("tools"), "The tools changed within the conversation");
    for (const Json &tool : body.value("tools", Json())) {
        if (tool.value("strict", false))
            requireSchema(tool.at("input_schema"), rules);
        if (textAt(body.value("tool_choice", Json()), "type") != "none"_L1)
            heard.tools += tool.at("name").get<QString>();
    }
    if (body["messages"].back().at("role") == "assistant")
        heard.prefill = body["messages"].back().at("content").get<QString>();
    if (member(body, "output_config").contains("format")) {
        require(heard.prefill.isEmpty(), "A prefill does not go with a schema");
        require(body["output_config"].at("format").at("type") == "json_schema", "Unknown format");
        heard.schema = body["output_config"]["format"].at("schema");
        requireSchema(heard.schema, rules);
    }
    return heard;
}

Json write(const Move &move)
{
    Json content = Json::array({Json{{"type", "thinking"}, {"thinking", ""}, {"signature", "opaque"}}});
    if (!move.text.isEmpty())
        content.push_back({{"type", "text"}, {"text", move.text}});
    for (int index = 0; const Call &call : move.calls) {
        content.push_back({{"type", "tool_use"},
                           {"id", "toolu_" + std::to_string(++index)},
                           {"name", call.name},
                           {"input", call.arguments}});
    }
    const Json usage{{"input_tokens", ScriptedModel::inputTokens - 30},
                     {"cache_read_input_tokens", 30},
                     {"output_tokens", ScriptedModel::outputTokens}};
    const char *reason =
        finishWord(move, move.calls.isEmpty() ? "end_turn" : "tool_use", "max_tokens", "refusal");
    return {{"role", "assistant"}, {"stop_reason", reason}, {"content", content}, {"usage", usage}};
}

Json list(const HttpCall &call)
{
    if (call.url.query() == "after_id=small"_L1)
        return Json::parse(R"({"data":[{"id":"large"}],"has_more":false,"last_id":"large"})");
    return Json::parse(R"({"data":[{"id":"small"}],"has_more":true,"last_id":"small"})");
}

} // namespace

Api anthropicApi()
{
    return {u"/v1"_s, u"/messages"_s, u"/models"_s, "x-api-key", read, write, list};
}

} // namespace countersign::test
