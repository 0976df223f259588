#include "core/llm/providers/Abilities.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QRegularExpression>

#include <utility>

namespace countersign::llm {

Abilities Abilities::assumedFor(const Model &model)
{
    static const QRegularExpression olderGemini(u"gemini-[12]\\.|gemma"_s);
    const Provider provider = model.endpoint.provider;
    const bool local = presetOf(provider).local;
    // Azure takes strict tools only one call at a time. Arguments are validated here in any case.
    return {.strictTools = !local && provider != Provider::Gemini && !isAzure(provider),
            .schemaWithTools = !local && (provider != Provider::Gemini || !model.name.contains(olderGemini)),
            .prefill = provider == Provider::Anthropic || provider == Provider::LlamaCpp,
            .olderTokenCap = provider == Provider::LlamaCpp};
}

bool giveWay(Abilities &abilities, const Demands &demands, const QString &complaint)
{
    const auto names = [&](const QString &pattern) {
        return complaint.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    constexpr int commonOutputCap = 4096;
    const bool namesFormat =
        demands.enforcement != Enforcement::Prompt &&
        names(
            uR"((response|text|output).?format|["'`]format\b|schema|json.?(mode|object)|mime.?type|output_config|grammar|structured.output)"_s);
    const bool namesTools =
        demands.tools &&
        names(uR"((?<![a-z])(tool|function)s?(?![a-z])|function.?(call|declaration)|--jinja)"_s);

    if (demands.temperature && names(u"temperature"_s))
        return std::exchange(abilities.temperature, false);
    if (abilities.encryptedReasoning && names(u"encrypted.content"_s))
        return std::exchange(abilities.encryptedReasoning, false);
    if (demands.effort && names(u"effort|think"_s))
        return std::exchange(abilities.effort, false);
    if (names(u"reasoning_effort"_s) && !abilities.reasoningOff)
        return abilities.reasoningOff = true;
    if (names(u"max.?(completion|output)?.?tokens"_s)) {
        if (names(u"too large|at most|maximum|exceed"_s) && abilities.maxOutputTokens > commonOutputCap) {
            abilities.maxOutputTokens = commonOutputCap;
            return true;
        }
        if (!abilities.olderTokenCap)
            return abilities.olderTokenCap = true;
    }
    if (demands.prefill && names(u"prefill|assistant|last message"_s))
        return std::exchange(abilities.prefill, false);
    if (demands.tools && abilities.strictTools && !namesFormat && names(uR"(\bstrict\b)"_s))
        return std::exchange(abilities.strictTools, false);
    if (namesTools && namesFormat && abilities.schemaWithTools)
        return std::exchange(abilities.schemaWithTools, false);
    return (namesFormat || namesTools) &&
           giveWayByGuess(abilities, {namesFormat ? demands.enforcement : Enforcement::Prompt, namesTools});
}

bool giveWayByGuess(Abilities &abilities, const Demands &demands)
{
    if (demands.prefill)
        return std::exchange(abilities.prefill, false);
    if (demands.enforcement != Enforcement::Prompt) {
        abilities.enforcement =
            demands.enforcement == Enforcement::Schema ? Enforcement::JsonMode : Enforcement::Prompt;
        return true;
    }
    return demands.tools && std::exchange(abilities.tools, false);
}

Overflow Overflow::in(const QString &complaint)
{
    const auto figure = [&](const QString &pattern) {
        return QRegularExpression(pattern).match(complaint).captured(1).toInt();
    };
    return {
        figure(uR"((?|context length is (\d+)|"n_ctx": ?(\d+)|\d+ \+ \d+ > (\d+)))"_s),
        figure(
            uR"((?|(\d+) (?:input tokens|in the messages|in your prompt)|resulted in (\d+)|"n_prompt_tokens": ?(\d+)|(\d+) \+ \d+ > ))"_s)};
}

QUrl propertiesUrl(const Endpoint &endpoint)
{
    static const QRegularExpression api(u"(/v1)?(/chat/completions)?/*$"_s);
    QUrl url = endpoint.baseUrl;
    url.setPath(url.path().remove(api) + "/props"_L1);
    return url;
}

void learnFromProperties(Abilities &abilities, const Json &properties)
{
    abilities.hasProperties = true;
    abilities.tools =
        abilities.tools && member(member(properties, "chat_template_caps"), "supports_tools") != false;
    abilities.contextTokens =
        int(std::clamp<qint64>(numberAt(member(properties, "default_generation_settings"), "n_ctx"), 0,
                               std::numeric_limits<int>::max()));
}

Abilities AbilityMemory::recall(const Model &model) const
{
    const QMutexLocker lock(&m_mutex);
    return m_known.value(identityOf(model), Abilities::assumedFor(model));
}

void AbilityMemory::remember(const Model &model, const Abilities &abilities)
{
    const QMutexLocker lock(&m_mutex);
    m_known.insert(identityOf(model), abilities);
}

QString identityOf(const Model &model)
{
    return model.endpoint.baseUrl.toString() + u' ' + model.label();
}

} // namespace countersign::llm
