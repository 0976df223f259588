#pragma once

#include "core/base/Result.h"
#include "core/llm/providers/Provider.h"

namespace countersign::settings {

enum class Agent { Finance, Summary };

/// One model at one provider.
struct ModelChoice {
    llm::Provider provider = llm::Provider::OpenAi;
    /// Empty for the provider's preset.
    QString baseUrl;
    QString model;

    /// The address in force.
    QUrl url() const;
    /// Its scheme, host and port, such as "https://api.openai.com". Keys and permissions belong to this.
    QString server() const;
    /// Whether requests would cross a network unencrypted.
    bool needsPlainHttp() const;

    bool operator==(const ModelChoice &) const = default;
};

/// What the officer set up at one server.
struct ServerSetup {
    llm::Provider provider = llm::Provider::OpenAi;
    QString baseUrl;
    QString financeModel;
    QString summaryModel;
    QString outputModel;

    ModelChoice choice() const { return {provider, baseUrl, financeModel}; }
    bool operator==(const ServerSetup &) const = default;
};

/// Which models advise, and how they are asked. It holds no key; see Keys.h.
struct ModelSettings {
    static constexpr int maxTimeoutSeconds = 3600;
    static constexpr int maxParallelRequests = 64;
    static constexpr int maxRetries = 10;
    static constexpr int leastOutputTokens = 16;
    static constexpr int mostOutputTokens = 1'000'000;

    /// Empty for "rules only", the default.
    std::optional<llm::Provider> provider;
    /// Empty for the provider's preset.
    QString baseUrl;
    QString financeModel;
    /// Empty for the finance agent's.
    QString summaryModel;
    /// At the same provider. It restates an answer that came as prose. Empty for none.
    QString outputModel;
    /// Asked in order when the agent's own model fails.
    QList<ModelChoice> fallbacks;
    llm::Tuning tuning;
    int retries = llm::Endpoint::usualRetries;
    /// For one whole request.
    double timeoutSeconds = 120;
    /// Zero for what the server takes, or one at a time for a local one.
    int parallelRequests = 0;
    /// The servers on other machines that the user allows to be reached without TLS.
    QStringList plainHttpServers;
    /// Every server that was set up, the latest first, so that trying another loses nothing.
    QList<ServerSetup> knownServers;

    bool rulesOnly() const { return !provider; }
    /// The agent's own model, and then the fallbacks. Empty for rules only.
    QList<ModelChoice> choicesFor(Agent agent) const;

    bool operator==(const ModelSettings &) const = default;
};

/// Fails with ErrorCode::Usage and a sentence that names the field at fault.
Result<void> validate(const ModelSettings &settings);
Result<void> validateTimeout(const ModelSettings &settings);
/// The part of validate() that listing a provider's models needs.
Result<void> validateAddress(const ModelChoice &choice, const QStringList &plainHttpServers);

/// The user's settings, which all workspaces share.
ModelSettings loadModelSettings();
/// Saves nothing that fails validate().
Result<void> saveModelSettings(const ModelSettings &settings);

/// The keychain once had one entry for each provider. This is the server that such an entry belongs to: the
/// one that was saved with it. Empty if that is not known. Once asked, the answer never changes.
QString serverOfProvidersKey(llm::Provider provider);

} // namespace countersign::settings
