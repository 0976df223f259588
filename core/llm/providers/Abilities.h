#pragma once

#include "core/base/JsonFwd.h"
#include "core/llm/providers/Provider.h"

#include <QHash>
#include <QMutex>

namespace countersign::llm {

/// What a model's server takes. It starts at the best that the provider offers, and gives way.
struct Abilities {
    Enforcement enforcement = Enforcement::Schema;
    bool tools = true;
    bool strictTools = true;
    /// Where this is false, a schema would suppress tool calls, and so waits for a turn without tools.
    bool schemaWithTools = true;
    /// Turns without the schema that brought neither a call nor an answer. After two, none is spent again.
    int wastedToolTurns = 0;
    /// Whether it continues an answer that has been begun for it.
    bool prefill = false;
    bool temperature = true;
    bool effort = true;
    /// Chat Completions: "max_tokens" in place of "max_completion_tokens".
    bool olderTokenCap = false;
    /// Chat Completions: the newest models take tools only with reasoning switched off.
    bool reasoningOff = false;
    /// Responses: with nothing stored, reasoning must come back encrypted. Models that have none may refuse.
    bool encryptedReasoning = true;
    int maxOutputTokens = 1 << 20;
    /// For a request and its reply together. Zero until the server has said.
    int contextTokens = 0;
    /// A request with all of the above has been answered, so no guess takes one of them away for good.
    bool isProven = false;
    /// llama.cpp: what it says of itself has been asked for.
    bool hasProperties = false;

    static Abilities assumedFor(const Model &model);
    bool operator==(const Abilities &) const = default;
};

/// What a request made use of.
struct Demands {
    Enforcement enforcement = Enforcement::Prompt;
    bool tools = false;
    bool prefill = false;
    bool temperature = false;
    bool effort = false;
    int outputTokens = 0;
};

/// Gives up what the server's `complaint` about a request names. False if it names nothing that was used.
bool giveWay(Abilities &abilities, const Demands &demands, const QString &complaint);
/// Gives up what a complaint that names nothing is most likely about. False if nothing is left to try.
bool giveWayByGuess(Abilities &abilities, const Demands &demands);

/// What a complaint about a request's length says, in tokens. Zero for what it leaves out.
struct Overflow {
    int context = 0;
    int input = 0;

    static Overflow in(const QString &complaint);
};

/// llama.cpp drops tools in silence if the model's template has none, but its /props says so.
QUrl propertiesUrl(const Endpoint &endpoint);
void learnFromProperties(Abilities &abilities, const Json &properties);

/// Remembers what worked for each model. Any thread may use it.
class AbilityMemory
{
public:
    Abilities recall(const Model &model) const;
    void remember(const Model &model, const Abilities &abilities);

private:
    mutable QMutex m_mutex;
    QHash<QString, Abilities> m_known;
};

/// Tells one model at one address from all others.
QString identityOf(const Model &model);

} // namespace countersign::llm
