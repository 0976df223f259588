#include "core/llm/providers/Provider.h"

#include "core/base/Text.h"

#include <algorithm>

namespace countersign::llm {

const QList<Preset> &presets()
{
    static const QStringList azureDomains{u"openai.azure.com"_s, u"cognitiveservices.azure.com"_s,
                                          u"services.ai.azure.com"_s, u"api.cognitive.microsoft.com"_s};
    static const QList<Preset> all{
        {.provider = Provider::OpenAi,
         .id = u"openai"_s,
         .title = u"OpenAI"_s,
         .baseUrl = u"https://api.openai.com/v1"_s,
         .suggestedModel = u"gpt-5.4-mini"_s,
         .keyVariables = {u"OPENAI_API_KEY"_s},
         .hosted = true},
        {.provider = Provider::OpenAiChat,
         .id = u"openai-chat"_s,
         .title = u"OpenAI-compatible (Chat Completions)"_s,
         .baseUrl = u"https://api.openai.com/v1"_s,
         .suggestedModel = u"gpt-5.4-mini"_s,
         .keyVariables = {u"OPENAI_API_KEY"_s}},
        {.provider = Provider::Azure,
         .id = u"azure"_s,
         .title = u"Azure OpenAI"_s,
         .keyVariables = {u"AZURE_OPENAI_API_KEY"_s},
         .ownDomains = azureDomains,
         .hosted = true},
        {.provider = Provider::AzureResponses,
         .id = u"azure-responses"_s,
         .title = u"Azure OpenAI (Responses)"_s,
         .keyVariables = {u"AZURE_OPENAI_API_KEY"_s},
         .ownDomains = azureDomains,
         .hosted = true},
        {.provider = Provider::Anthropic,
         .id = u"anthropic"_s,
         .title = u"Anthropic"_s,
         .baseUrl = u"https://api.anthropic.com/v1"_s,
         .suggestedModel = u"claude-haiku-4-5"_s,
         .keyVariables = {u"ANTHROPIC_API_KEY"_s},
         .hosted = true},
        {.provider = Provider::Gemini,
         .id = u"gemini"_s,
         .title = u"Google Gemini"_s,
         .baseUrl = u"https://generativelanguage.googleapis.com/v1beta"_s,
         .suggestedModel = u"gemini-flash-lite-latest"_s,
         .keyVariables = {u"GEMINI_API_KEY"_s, u"GOOGLE_API_KEY"_s},
         .hosted = true},
        {.provider = Provider::Ollama,
         .id = u"ollama"_s,
         .title = u"Ollama"_s,
         .baseUrl = u"http://localhost:11434"_s,
         .suggestedModel = u"qwen3"_s,
         .keyVariables = {u"OLLAMA_API_KEY"_s},
         .ownDomains = {u"ollama.com"_s},
         .local = true},
        {.provider = Provider::LlamaCpp,
         .id = u"llama.cpp"_s,
         .title = u"llama.cpp"_s,
         .baseUrl = u"http://127.0.0.1:8080/v1"_s,
         .suggestedModel = u"local"_s,
         .keyVariables = {u"LLAMA_API_KEY"_s},
         .local = true},
    };
    return all;
}

const Preset &presetOf(Provider provider)
{
    return *std::ranges::find(presets(), provider, &Preset::provider);
}

QStringList providerIds()
{
    QStringList ids;
    for (const Preset &preset : presets())
        ids << preset.id;
    return ids;
}

std::optional<Provider> providerFromId(QStringView id)
{
    for (const Preset &preset : presets()) {
        if (id.compare(preset.id, Qt::CaseInsensitive) == 0)
            return preset.provider;
    }
    return std::nullopt;
}

QString Endpoint::host() const
{
    return baseUrl.adjusted(QUrl::RemoveUserInfo).authority();
}

QString Model::label() const
{
    return presetOf(endpoint.provider).id + u'/' + name;
}

} // namespace countersign::llm
