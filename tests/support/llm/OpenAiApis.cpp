#include "core/base/Text.h"
#include "tests/support/llm/Api.h"
#include "tests/support/llm/ScriptedModel.h"

namespace countersign::test {

namespace {

using llm::Provider;

SchemaRules strictRules(Provider provider)
{
    if (provider == Provider::LlamaCpp)
        return {u"minItems maxItems minLength maxLength"_s};
    return {llm::isAzure(provider) ? QString() : u"minimum maximum minItems maxItems"_s, true, true};
}

/// `format` has the fields type, name, strict and schema side by side.
void readFormat(const Json &format, const Json &messages, Provider provider, Heard &heard)
{
    heard.jsonMode = format.at("type") == "json_object";
    if (heard.jsonMode) {
        require(messages.dump().find("JSON") != std::string::npos, "The messages must contain the word JSON");
        return;
    }
    require(format.at("type") == "json_schema" && format.contains("name"), "Invalid response_format");
    heard.schema = format.at("schema");
    require(provider == Provider::LlamaCpp || heard.schema.at("type") == "object",
            "The schema must be an object");
    if (format.value("strict", false))
        requireSchema(heard.schema, strictRules(provider));
}

void readFunction(const Json &function, const Json &body, Provider provider, Heard &heard)
{
    require(!function.at("description").get<QString>().isEmpty(), "A function needs a description");
    if (function.value("strict", false)) {
        require(!llm::isAzure(provider) || !body.value("parallel_tool_calls", true),
                "Strict functions do not go with parallel calls");
        requireSchema(function.at("parameters"), strictRules(provider));
    }
    if (body.value("tool_choice", "auto") != "none")
        heard.tools += function.at("name").get<QString>();
}

void readChatMessages(const Json &messages, Heard &heard)
{
    QStringList unanswered;
    for (const Json &message : messages) {
        const QString role = message.at("role");
        if (role == "tool"_L1) {
            require(unanswered.removeOne(message.at("tool_call_id").get<QString>()), "Unknown tool_call_id");
            heard.results += Json::parse(message.at("content").get<std::string>());
            continue;
        }
        require(unanswered.isEmpty(), "Every call must be answered");
        if (role == "system"_L1)
            heard.instructions = message.at("content").get<QString>();
        if (role == "user"_L1)
            heard.said += message.at("content").get<QString>();
        require(message.value("tool_calls", Json()) != Json::array(), "An empty array of calls");
        for (const Json &call : message.value("tool_calls", Json())) {
            require(call.at("function").at("arguments").is_string(), "Arguments must be a string");
            unanswered += call.at("id").get<QString>();
        }
    }
    require(unanswered.isEmpty(), "Every call must be answered");
    if (messages.back().at("role") == "assistant")
        heard.prefill = messages.back().at("content").get<QString>();
}

Heard readChat(const Json &body, Provider provider)
{
    requireOnly(body, u"model messages max_completion_tokens max_tokens temperature reasoning_effort tools "
                      "tool_choice parallel_tool_calls response_format"_s.split(u' '));
    Heard heard{.model = body.at("model")};
    readChatMessages(body.at("messages"), heard);
    for (const Json &tool : body.value("tools", Json()))
        readFunction(tool.at("function"), body, provider, heard);
    if (body.contains("response_format")) {
        Json format = body["response_format"].value("json_schema", Json::object());
        format["type"] = body["response_format"].at("type");
        readFormat(format, body["messages"], provider, heard);
    }
    if (provider == Provider::LlamaCpp) {
        require(body.contains("max_tokens"), "Without max_tokens the reply has no end");
        require(!body.contains("tools") || !body.contains("response_format"),
                "A grammar does not go with tools");
    } else {
        require(heard.prefill.isEmpty(), "The last message must not be the assistant's");
    }
    return heard;
}

Json writeChat(const Move &move)
{
    Json message{{"role", "assistant"}, {"content", move.text}, {"refusal", nullptr}};
    if (move.finish == Move::Finish::Refusal)
        std::swap(message["content"], message["refusal"]);
    for (int index = 0; const Call &call : move.calls) {
        const Json function{{"name", call.name}, {"arguments", call.arguments.dump()}};
        message["tool_calls"].push_back(
            {{"id", "call_" + std::to_string(++index)}, {"type", "function"}, {"function", function}});
    }
    const char *reason = finishWord(move, move.calls.isEmpty() ? "stop" : "tool_calls", "length", "stop");
    return {{"choices", Json::array({Json{{"finish_reason", reason}, {"message", message}}})},
            {"usage",
             {{"prompt_tokens", ScriptedModel::inputTokens},
              {"completion_tokens", ScriptedModel::outputTokens}}}};
}

Heard readResponses(const Json &body, Provider provider)
{
    requireOnly(
        body,
        u"model store include max_output_tokens instructions input temperature tools tool_choice text reasoning"_s
            .split(u' '));
    require(body.at("store") == false, "The request would be stored");
    Heard heard{.model = body.at("model"), .instructions = textAt(body, "instructions")};
    QStringList unanswered;
    bool reasoned = false;
    for (const Json &item : body.at("input")) {
        const QString type = textAt(item, "type");
        if (type == "reasoning"_L1)
            reasoned = item.at("encrypted_content") == "opaque";
        if (type == "function_call"_L1) {
            require(reasoned, "A call came back without its reasoning item");
            unanswered += item.at("call_id").get<QString>();
        }
        if (type == "function_call_output"_L1) {
            require(unanswered.removeOne(item.at("call_id").get<QString>()), "Unknown call_id");
            heard.results += Json::parse(item.at("output").get<std::string>());
        }
        if (textAt(item, "role") == "user"_L1)
            heard.said += item.at("content").get<QString>();
    }
    require(unanswered.isEmpty(), "Every call must be answered");
    for (const Json &tool : body.value("tools", Json()))
        readFunction(tool, body, provider, heard);
    if (body.contains("text"))
        readFormat(body["text"].at("format"), body["input"], provider, heard);
    return heard;
}

Json writeResponses(const Move &move)
{
    const auto message = [](const char *id, const char *phase, const Json &part) {
        return Json{{"type", "message"},
                    {"id", id},
                    {"role", "assistant"},
                    {"phase", phase},
                    {"content", Json::array({part})}};
    };
    Json output = Json::array({Json{{"type", "reasoning"}, {"id", "rs_1"}, {"encrypted_content", "opaque"}}});
    output.push_back(
        message("msg_1", "commentary", {{"type", "output_text"}, {"text", R"({"verdict":"draft"})"}}));
    for (int index = 0; const Call &call : move.calls) {
        const std::string number = std::to_string(++index);
        output.push_back({{"type", "function_call"},
                          {"id", "fc_" + number},
                          {"call_id", "call_" + number},
                          {"name", call.name},
                          {"arguments", call.arguments.dump()}});
    }
    const Json part = move.finish == Move::Finish::Refusal
                          ? Json{{"type", "refusal"}, {"refusal", move.text}}
                          : Json{{"type", "output_text"}, {"text", move.text}};
    if (move.calls.isEmpty())
        output.push_back(message("msg_2", "final_answer", part));
    Json body{{"status", finishWord(move, "completed", "incomplete", "completed")}, {"output", output}};
    body["usage"] = {{"input_tokens", ScriptedModel::inputTokens},
                     {"output_tokens", ScriptedModel::outputTokens}};
    if (move.finish == Move::Finish::CutOff)
        body["incomplete_details"]["reason"] = "max_output_tokens";
    return body;
}

Json listModels(const HttpCall &)
{
    return Json::parse(R"({"data":[{"id":"small"},{"id":"large"}]})");
}

} // namespace

Api chatCompletionsApi(Provider provider)
{
    const bool azure = provider == Provider::Azure;
    return {azure ? u"/openai/v1"_s : u"/v1"_s,
            u"/chat/completions"_s,
            u"/models"_s,
            azure ? "api-key" : "authorization",
            [provider](const HttpCall &, const Json &body) { return readChat(body, provider); },
            writeChat,
            listModels};
}

Api responsesApi(Provider provider)
{
    const bool azure = llm::isAzure(provider);
    return {azure ? u"/openai/v1"_s : u"/v1"_s,
            u"/responses"_s,
            u"/models"_s,
            azure ? "api-key" : "authorization",
            [provider](const HttpCall &, const Json &body) { return readResponses(body, provider); },
            writeResponses,
            listModels};
}

} // namespace countersign::test
