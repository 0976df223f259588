#pragma once

#include "core/llm/Failure.h"
#include "core/llm/Question.h"
#include "core/llm/providers/Dialect.h"

#include <stop_token>

namespace countersign::llm {

struct HttpFault;
class Traffic;
class Transport;

/// The history of one question with one model, which only ever grows. It asks in the strongest way
/// that the server takes. What it is given by reference must outlive it.
class Conversation
{
public:
    Conversation(Transport &transport, Traffic &traffic, AbilityMemory &memory, Model model,
                 const Question &question, std::stop_token stop);

    /// Sends the history, and adds the model's turn to it. The calls of a reply must be answered next.
    QCoro::Task<Expected<Reply>> nextReply();

    void answerCalls(const QList<ToolResult> &results);
    void say(const QString &text);
    /// After a reply that was cut off.
    void makeRoom();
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
    QCoro::Task<> askServerAboutItself();
    Enforcement strongestEnforcement() const;
    Turn nextTurn();
    int roomFor(const Turn &turn) const;
    bool fitIntoContext(const QString &complaint);
    std::optional<HttpFault> faultIn(const QByteArray &body) const;
    Expected<Reply> read(const Expected<QByteArray> &body, const QByteArray &request) const;
    void adopt(Reply &reply);

    Transport &m_transport;
    Traffic &m_traffic;
    AbilityMemory &m_memory;
    Model m_model;
    const Question &m_question;
    std::stop_token m_stop;
    const Dialect &m_dialect;
    WireSchema m_schema;
    Abilities m_abilities;
    Demands m_demands;
    Json m_history = Json::array();
    /// For a reply, in tokens.
    int m_room;
    /// Something was given up that the server did not name, and that has worked for other requests.
    bool m_isException = false;
    bool m_toolsClosed = false;
    bool m_prefill = false;
};

} // namespace countersign::llm
