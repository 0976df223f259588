#pragma once

#include "core/llm/Failure.h"
#include "core/llm/Question.h"
#include "core/llm/providers/Dialect.h"

#include <stop_token>

namespace countersign::llm {

class Transport;

/// The history of one question with one model, which only ever grows. It asks in the strongest way
/// that the server takes. The transport, the memory and the question must outlive it.
class Conversation
{
public:
    Conversation(Transport &transport, AbilityMemory &memory, Model model, const Question &question,
                 std::stop_token stop);

    /// Sends the history, and adds the model's turn to it. The calls of a reply must be answered next.
    QCoro::Task<Expected<Reply>> nextReply();

    void answerCalls(const QList<ToolResult> &results);
    void say(const QString &text);
    /// From now on the model can only answer.
    void closeTools() { m_toolsClosed = true; }
    /// Notes that holding the schema back was, or was not, worth a turn.
    void rateToolTurn(bool wasted);
    /// Begins the next answer for the model, if that is the strongest means left.
    void offerPrefill();

    /// Whether the last request held its schema back so as not to suppress tool calls.
    bool schemaWasHeldBack() const { return m_demands.tools && !m_abilities.schemaWithTools; }
    Enforcement lastEnforcement() const { return m_demands.enforcement; }

private:
    Enforcement strongestEnforcement() const;
    Turn nextTurn();
    Expected<Reply> read(const Expected<QByteArray> &body, const QByteArray &request) const;
    void adopt(Reply &reply);

    Transport &m_transport;
    AbilityMemory &m_memory;
    Model m_model;
    const Question &m_question;
    std::stop_token m_stop;
    const Dialect &m_dialect;
    WireSchema m_schema;
    Abilities m_abilities;
    Demands m_demands;
    Json m_history = Json::array();
    bool m_toolsClosed = false;
    bool m_prefill = false;
};

} // namespace countersign::llm
