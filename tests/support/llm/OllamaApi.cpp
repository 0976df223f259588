#include "core/base/Text.h"
#include "tests/support/llm/Api.h"
#include "tests/support/llm/ScriptedModel.h"

namespace countersign::test {

namespace {

Heard read(const HttpCall &, const Json &body)
{
    requireOnly(body, u"model stream think truncate shift options messages tools format"_s.split(u' '));
    require(body.at("stream") == false, "The reply would be streamed");
    require(body.at("options").at("num_ctx") > 4096, "Older messages would be dropped");
    require(!body.contains("tools") || !body.contains("format"), "The format would suppress the tools");
    Heard heard{.model = body.at("model")};
    QStringList unanswered;
    for (const Json &message : body.at("messages")) {
        const QString role = message.at("role");
        if (role == "system"_L1)
            heard.instructions = message.at("content").get<QString>();
        if (role == "user"_L1)
            heard.said += message.at("content").get<QString>();
        if (role == "tool"_L1) {
            require(!unanswered.isEmpty() && unanswered.takeFirst() == message.at("tool_name").get<QString>(),
                    "Results must be in the order of the calls");
            heard.results += Json::parse(message.at("content").get<std::string>());
        }
        for (const Json &call : message.value("tool_calls", Json())) {
            require(call.at("function").at("arguments").is_object(), "Arguments must be an object");
            unanswered += call["function"].at("name").get<QString>();
        }
    }
    require(unanswered.isEmpty(), "Every call must be answered");
    for (const Json &tool : body.value("tools", Json())) {
        requireOnly(tool.at("function"), u"name description parameters"_s.split(u' '));
        heard.tools += tool["function"].at("name").get<QString>();
    }
    heard.jsonMode = body.value("format", Json()) == "json";
    if (!heard.jsonMode)
        heard.schema = body.value("format", Json());
    return heard;
}

Json write(const Move &move)
{
    Json message{{"role", "assistant"}, {"content", move.text}};
    for (const Call &call : move.calls)
        message["tool_calls"].push_back({{"function", {{"name", call.name}, {"arguments", call.arguments}}}});
    return {{"done", true},
            {"done_reason", finishWord(move, "stop", "length", "stop")},
            {"prompt_eval_count", ScriptedModel::inputTokens},
            {"eval_count", ScriptedModel::outputTokens},
            {"message", message}};
}

Json list(const HttpCall &)
{
    return Json::parse(
        R"({"models":[{"name":"small"},{"name":"large","remote_host":"https://ollama.com:443"}]})");
}

} // namespace

Api ollamaApi()
{
    return {{}, u"/api/chat"_s, u"/api/tags"_s, "authorization", read, write, list};
}

} // namespace countersign::test
