#pragma once

#include "core/settings/ModelSettings.h"
#include "tests/support/llm/Script.h"

namespace countersign::test {

/// A provider's API on loopback, with a script in place of the model. Like the real service, it answers
/// 400 to a request that breaks the API's rules. A hosted provider's also demands `key`.
class ScriptedModel
{
public:
    static constexpr QLatin1StringView key{"sk-scripted-0123456789"};
    /// What every reply claims to have used.
    static constexpr int inputTokens = 100;
    static constexpr int outputTokens = 20;

    explicit ScriptedModel(Script script, llm::Provider provider = llm::Provider::OpenAiChat);

    QString baseUrl() const;
    llm::Model model(const QString &name = QStringLiteral("small")) const;
    /// Settings that choose this server for both agents.
    settings::ModelSettings settings() const;

    /// The requests that kept the rules.
    QList<Heard> heard() const;
    /// The rules that were broken.
    QStringList complaints() const;
    const HttpServer &http() const { return m_server; }

private:
    HttpAnswer answer(const HttpCall &call);

    Script m_script;
    llm::Provider m_provider;
    mutable QMutex m_mutex;
    QList<Heard> m_heard;
    QStringList m_complaints;
    /// Last, so that its thread stops before the rest goes.
    HttpServer m_server;
};

} // namespace countersign::test
