#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/providers/Dialect.h"

namespace countersign::llm {

namespace {

Reply::Finish finishOfCandidate(const QString &reason)
{
    static const QStringList blocked{u"SAFETY"_s, u"RECITATION"_s, u"BLOCKLIST"_s, u"PROHIBITED_CONTENT"_s,
                                     u"SPII"_s};
    if (reason == "STOP"_L1)
        return Reply::Finish::Complete;
    if (reason == "MAX_TOKENS"_L1)
        return Reply::Finish::Truncated;
    return blocked.contains(reason) ? Reply::Finish::Refused : Reply::Finish::Abnormal;
}

Json textParts(const QString &text)
{
    return Json::array({Json{{"text", text}}});
}

QString withoutPrefix(const QString &model)
{
    return model.startsWith("models/"_L1) ? model.section(u'/', 1) : model;
}

/// The second generation takes a number of tokens, and later ones a level.
Json thinkingFor(const QString &model, Effort effort)
{
    constexpr std::array budgets{0, 1024, 8192, 24576};
    if (model.contains("gemini-2"_L1))
        return {{"thinkingBudget", budgets.at(size_t(effort))}};
    return {{"thinkingLevel", effort == Effort::None ? u"minimal"_s : effortNames[qsizetype(effort)]}};
}

/// Google's generateContent API.
class Gemini : public Dialect
{
public:
    QList<std::pair<QByteArray, QByteArray>> headers(const Endpoint &endpoint) const override
    {
        return {{"x-goog-api-key", endpoint.apiKey.toUtf8()}};
    }

    QUrl turnUrl(const Model &model) const override
    {
        return below(model.endpoint, u"/v1beta"_s,
                     u"/models/%1:generateContent"_s.arg(withoutPrefix(model.name)));
    }

    QUrl modelsUrl(const Endpoint &endpoint) const override
    {
        return below(endpoint, u"/v1beta"_s, u"/models"_s);
    }

    Json request(const Turn &turn) const override
    {
        Json config{{"maxOutputTokens", turn.maxOutputTokens}};
        if (turn.temperature)
            config["temperature"] = *turn.temperature;
        if (turn.effort)
            config["thinkingConfig"] = thinkingFor(turn.model.name, *turn.effort);
        if (turn.enforcement != Enforcement::Prompt)
            config["responseMimeType"] = "application/json";
        if (turn.enforcement == Enforcement::Schema)
            config["responseJsonSchema"] = turn.schema.json;

        Json body{{"contents", turn.history}, {"generationConfig", config}};
        body["systemInstruction"]["parts"] = textParts(turn.instructions);
        for (const ToolOffer &tool : turn.tools) {
            body["tools"][0]["functionDeclarations"].push_back(
                {{"name", tool.name},
                 {"description", tool.description},
                 {"parametersJsonSchema", tool.parameters.json}});
        }
        if (!turn.tools.isEmpty() && turn.toolsClosed)
            body["toolConfig"]["functionCallingConfig"]["mode"] = "NONE";
        return body;
    }

    std::optional<Reply> reply(const Json &body) const override
    {
        const Json &usage = member(body, "usageMetadata");
        const Json &candidate = firstOf(member(body, "candidates"));
        const QString blockReason = textAt(member(body, "promptFeedback"), "blockReason");
        if (!candidate.is_object() && blockReason.isEmpty())
            return std::nullopt;
        const QString reason = textAt(candidate, "finishReason");
        Reply reply{.finish = blockReason.isEmpty() ? finishOfCandidate(reason) : Reply::Finish::Refused,
                    .finishDetail = blockReason.isEmpty() ? reason : blockReason,
                    .inputTokens = numberAt(usage, "promptTokenCount"),
                    .outputTokens =
                        numberAt(usage, "candidatesTokenCount") + numberAt(usage, "thoughtsTokenCount")};
        const Json &content = member(candidate, "content");
        for (const Json &part : member(content, "parts")) {
            if (const Json &call = member(part, "functionCall"); call.is_object())
                reply.calls.append(
                    {textAt(call, "id"), textAt(call, "name"), argumentsText(member(call, "args"))});
            else if (member(part, "thought") != true)
                reply.text += textAt(part, "text");
        }
        reply.items.push_back(content);
        return reply;
    }

    bool isBlank(const Json &body) const override
    {
        const Json &candidate = firstOf(member(body, "candidates"));
        const QString reason = textAt(candidate, "finishReason");
        const bool isOfThisApi = body.contains("candidates") || body.contains("usageMetadata") ||
                                 body.contains("modelVersion") || body == Json::object();
        return isOfThisApi && !member(body, "promptFeedback").contains("blockReason") &&
               member(member(candidate, "content"), "parts").empty() &&
               (reason.isEmpty() || reason == "STOP"_L1);
    }

    Json userItem(const QString &text) const override
    {
        return {{"role", "user"}, {"parts", textParts(text)}};
    }

    Json assistantItem(const QString &text) const override
    {
        return {{"role", "model"}, {"parts", textParts(text)}};
    }

    Json resultItems(const QList<ToolResult> &results) const override
    {
        Json parts = Json::array();
        for (const ToolResult &result : results) {
            Json response{{"name", result.call.name}};
            if (!result.call.id.isEmpty())
                response["id"] = result.call.id;
            response["response"][result.failed ? "error" : "output"] = result.output;
            parts.push_back({{"functionResponse", response}});
        }
        return Json::array({Json{{"role", "user"}, {"parts", parts}}});
    }

    std::optional<ModelPage> modelPage(const Json &body) const override
    {
        if (!member(body, "models").is_array())
            return std::nullopt;
        ModelPage page{.next = {u"pageToken"_s, textAt(body, "nextPageToken")}};
        for (const Json &model : body["models"]) {
            const Json &methods = member(model, "supportedGenerationMethods");
            if (std::find(methods.begin(), methods.end(), "generateContent") != methods.end())
                page.models.append({withoutPrefix(textAt(model, "name"))});
        }
        return page;
    }
};

} // namespace

const Dialect &geminiDialect()
{
    static const Gemini dialect;
    return dialect;
}

} // namespace countersign::llm
