#include "core/base/Text.h"
#include "tests/support/llm/Api.h"
#include "tests/support/llm/ScriptedModel.h"

namespace countersign::test {

namespace {

void readContent(const Json &content, QStringList &unanswered, Heard &heard)
{
    const bool fromUser = content.at("role") == "user";
    require(fromUser || content["role"] == "model", "Unknown role");
    require(!content.at("parts").empty(), "A turn must have parts");
    for (const Json &part : content["parts"]) {
        if (part.contains("functionResponse")) {
            const Json &result = part["functionResponse"];
            require(!unanswered.isEmpty() && unanswered.takeFirst() == result.at("id").get<QString>(),
                    "Results must be in the order of the calls");
            require(result.contains("name") && result.at("response").is_object(),
                    "A response must be an object");
            heard.results += result["response"].front();
        } else if (fromUser) {
            heard.said += part.at("text").get<QString>();
        }
    }
    require(unanswered.isEmpty(), "All results must be in the next turn");
    for (const Json &part : content["parts"]) {
        if (part.contains("functionCall")) {
            require(!unanswered.isEmpty() || part.contains("thoughtSignature"),
                    "The thought signature is missing");
            unanswered += part["functionCall"].at("id").get<QString>();
        }
    }
}

Heard read(const HttpCall &, const Json &body)
{
    const SchemaRules rules{u"minimum maximum minItems maxItems"_s};
    requireOnly(body, u"systemInstruction contents tools toolConfig generationConfig"_s.split(u' '));
    const Json &config = body.at("generationConfig");
    requireOnly(
        config,
        u"maxOutputTokens temperature responseMimeType responseJsonSchema thinkingConfig"_s.split(u' '));
    Heard heard{.instructions = body.at("/systemInstruction/parts/0/text"_json_pointer)};
    QStringList unanswered;
    for (const Json &content : body.at("contents"))
        readContent(content, unanswered, heard);
    require(body["contents"].back()["role"] == "user", "The last turn must be the user's");
    for (const Json &function : body.value("/tools/0/functionDeclarations"_json_pointer, Json())) {
        requireSchema(function.at("parametersJsonSchema"), rules);
        if (body.value("/toolConfig/functionCallingConfig/mode"_json_pointer, "AUTO") != "NONE")
            heard.tools += function.at("name").get<QString>();
    }
    heard.schema = config.value("responseJsonSchema", Json());
    heard.jsonMode = heard.schema.is_null() && config.contains("responseMimeType");
    if (!heard.schema.is_null()) {
        require(config.at("responseMimeType") == "application/json", "A schema needs the JSON MIME type");
        requireSchema(heard.schema, rules);
    }
    return heard;
}

Json write(const Move &move)
{
    Json parts = Json::array({Json{{"text", R"({"verdict":"draft"})"}, {"thought", true}}});
    for (int index = 0; const Call &call : move.calls) {
        Json part;
        part["functionCall"] = {
            {"id", "c" + std::to_string(++index)}, {"name", call.name}, {"args", call.arguments}};
        if (index == 1)
            part["thoughtSignature"] = "opaque";
        parts.push_back(part);
    }
    if (move.calls.isEmpty())
        parts.push_back({{"text", move.text}});
    Json candidate{{"finishReason", finishWord(move, "STOP", "MAX_TOKENS", "SAFETY")}};
    if (move.finish != Move::Finish::Refusal)
        candidate["content"] = {{"role", "model"}, {"parts", parts}};
    const Json usage{{"promptTokenCount", ScriptedModel::inputTokens},
                     {"candidatesTokenCount", ScriptedModel::outputTokens - 5},
                     {"thoughtsTokenCount", 5}};
    return {{"candidates", Json::array({candidate})}, {"usageMetadata", usage}};
}

Json list(const HttpCall &call)
{
    if (call.url.query() == "pageToken=two"_L1)
        return Json::parse(
            R"({"models":[{"name":"models/large","supportedGenerationMethods":["generateContent"]}]})");
    return Json::parse(R"({"nextPageToken":"two","models":[
        {"name":"models/small","supportedGenerationMethods":["generateContent"]},
        {"name":"models/embedder","supportedGenerationMethods":["embedContent"]}]})");
}

} // namespace

Api geminiApi()
{
    return {u"/v1beta"_s, u"/models/small:generateContent"_s, u"/models"_s, "x-goog-api-key", read, write,
            list};
}

} // namespace countersign::test
