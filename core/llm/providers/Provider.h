#pragma once

#include <QList>
#include <QUrl>

#include <chrono>
#include <optional>

namespace countersign::llm {

enum class Provider { OpenAi, OpenAiChat, Azure, Anthropic, Gemini, Ollama, LlamaCpp };

/// What is known of a provider before the user has typed anything.
struct Preset {
    Provider provider = Provider::OpenAi;
    /// The spelling in settings and on the command line, such as "openai-chat".
    QString id;
    QString title;
    /// Empty where every customer has an address of their own.
    QString baseUrl;
    /// A small model to start with. Names go stale, so offer the provider's own list too.
    QString suggestedModel;
    /// The environment variables that the provider's own tools read a key from.
    QStringList keyVariables;
    /// Where such a key may go besides `baseUrl`: the provider's own domains.
    QStringList ownDomains;
    /// A vendor's service, which needs a key. The others are servers that anyone may run.
    bool hosted = false;
    /// Usually runs on the user's own hardware, so that requests should be few and small.
    bool local = false;
};

/// In the order to offer them.
const QList<Preset> &presets();
const Preset &presetOf(Provider provider);
/// Takes a Preset::id in any letter case.
std::optional<Provider> providerFromId(QStringView id);

struct Endpoint {
    Provider provider = Provider::OpenAi;
    QUrl baseUrl;
    QString apiKey;
    /// For one whole request, from connecting to the last byte of the reply.
    std::chrono::milliseconds timeout = std::chrono::seconds(120);

    /// "api.openai.com" or "localhost:11434". Never holds a secret.
    QString host() const;
};

struct Model {
    Endpoint endpoint;
    QString name;
    /// Sent only if set, since many models refuse it.
    std::optional<double> temperature;

    /// "anthropic/claude-haiku-4-5", for the record.
    QString label() const;
};

/// An entry in a provider's list of models.
struct ModelInfo {
    QString name;
    /// A local server passes this model's requests on to another machine.
    bool remote = false;
};

/// The models that may answer one agent.
struct Route {
    /// The chosen model, and then those to fall back on, in order.
    QList<Model> models;
    /// Restates an answer that came as prose.
    std::optional<Model> outputModel;
};

} // namespace countersign::llm
