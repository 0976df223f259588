#pragma once

#include <QList>
#include <QStringList>
#include <QUrl>

#include <chrono>
#include <optional>

namespace countersign::llm {

enum class Provider { OpenAi, OpenAiChat, Azure, AzureResponses, Anthropic, Gemini, Ollama, LlamaCpp };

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
/// Each Preset::id, in that order.
QStringList providerIds();
/// Takes a Preset::id in any letter case.
std::optional<Provider> providerFromId(QStringView id);

inline bool isAzure(Provider provider)
{
    return provider == Provider::Azure || provider == Provider::AzureResponses;
}

/// How the form of an answer is asked for, strongest first.
enum class Enforcement { Schema, JsonMode, Prompt };
/// As settings and the command line spell them, in the same order.
inline const QStringList enforcementNames{QStringLiteral("native"), QStringLiteral("json"),
                                          QStringLiteral("prompt")};

/// How long a model may reason before it answers.
enum class Effort { None, Low, Medium, High };
inline const QStringList effortNames{QStringLiteral("none"), QStringLiteral("low"), QStringLiteral("medium"),
                                     QStringLiteral("high")};

/// What a user may say of how a model is asked. What is not set is not sent, since many models refuse it.
struct Tuning {
    std::optional<double> temperature;
    std::optional<Effort> effort;
    /// Reasoning counts against it. Zero for what suits each question.
    int maxOutputTokens = 0;
    /// The strongest means that is tried.
    Enforcement enforcement = Enforcement::Schema;

    bool operator==(const Tuning &) const = default;
};

struct Endpoint {
    static constexpr int usualRetries = 2;

    Provider provider = Provider::OpenAi;
    QUrl baseUrl;
    QString apiKey;
    /// For one whole request, from connecting to the last byte of the reply.
    std::chrono::milliseconds timeout = std::chrono::seconds(120);
    /// How often a failed request is sent again, and how often a rejected answer is asked for again.
    int retries = usualRetries;
    /// The most requests at once. Zero to find out what the server takes.
    int parallelRequests = 0;

    /// "api.openai.com" or "localhost:11434". Never holds a secret.
    QString host() const;
};

struct Model {
    Endpoint endpoint;
    QString name;
    Tuning tuning;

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
