#include "core/llm/providers/Abilities.h"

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
    return {.strictTools = !local && provider != Provider::Gemini && provider != Provider::Azure,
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
    const bool enforced = demands.enforcement != Enforcement::Prompt;
    const bool namesFormat = names(u"format|json.?(schema|mode|object)|mime.?type|output_config|grammar"_s);
    const bool namesTools = demands.tools && names(u"tool|function"_s);

    if (demands.temperature && names(u"temperature"_s))
        return std::exchange(abilities.temperature, false);
    if (abilities.encryptedReasoning && names(u"encrypted.content"_s))
        return std::exchange(abilities.encryptedReasoning, false);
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
    if (demands.prefill)
        return std::exchange(abilities.prefill, false);
    if (demands.tools && abilities.strictTools && !namesFormat && names(u"strict"_s))
        return std::exchange(abilities.strictTools, false);
    if (namesTools && namesFormat && enforced && abilities.schemaWithTools)
        return std::exchange(abilities.schemaWithTools, false);
    if (enforced && (namesFormat || !namesTools)) {
        const bool fromSchema = demands.enforcement == Enforcement::Schema;
        abilities.enforcement = fromSchema ? Enforcement::JsonMode : Enforcement::Prompt;
        return true;
    }
    return demands.tools && std::exchange(abilities.tools, false);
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
