#pragma once

#include "core/llm/providers/Provider.h"

#include <QHash>
#include <QMutex>

namespace countersign::llm {

/// How the form of an answer is asked for, strongest first. The prompt describes it in every case.
enum class Enforcement { Schema, JsonMode, Prompt };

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
    /// Chat Completions: "max_tokens" in place of "max_completion_tokens".
    bool olderTokenCap = false;
    /// Chat Completions: the newest models take tools only with reasoning switched off.
    bool reasoningOff = false;
    /// Responses: with nothing stored, reasoning must come back encrypted. Models that have none may refuse.
    bool encryptedReasoning = true;
    int maxOutputTokens = 1 << 20;

    static Abilities assumedFor(const Model &model);
    bool operator==(const Abilities &) const = default;
};

/// What a request made use of.
struct Demands {
    Enforcement enforcement = Enforcement::Prompt;
    bool tools = false;
    bool prefill = false;
    bool temperature = false;
};

/// Gives up whatever the server's `complaint` about a request points at. False if nothing is left to try.
bool giveWay(Abilities &abilities, const Demands &demands, const QString &complaint);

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
