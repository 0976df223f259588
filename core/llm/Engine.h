#pragma once

#include "core/llm/Question.h"
#include "core/llm/Transport.h"

namespace countersign::llm {

class Conversation;
struct Reply;

/// Gets validated answers from a route of models: a question in, a value of the right form or a typed
/// failure out. An engine serves one piece of work, on the thread that made it, and must outlive the
/// coroutines that it returns. Several questions may be under way at once.
///
/// A model that is down is not asked again by the same engine, so that it costs one timeout in all.
class Engine
{
public:
    explicit Engine(Route route, std::stop_token stop = {},
                    std::shared_ptr<AbilityMemory> memory = std::make_shared<AbilityMemory>());

    /// Runs the model's tool calls, and sends a rejected answer back with its errors. If the model still
    /// fails, the next of the route starts afresh.
    QCoro::Task<Expected<Answer>> ask(Question question);

    /// Whether a further question is pointless: the work is cancelled, or every model is down.
    bool isExhausted() const;
    bool isDown(const Model &model) const;

    const Route &route() const { return m_route; }

private:
    struct Health {
        int replies = 0;
        std::optional<Failure> down;
    };

    QCoro::Task<Expected<Answer>> askModel(const Model &model, const Question &question);
    QCoro::Task<Expected<Reply>> hear(Conversation &conversation, const Model &model);
    QCoro::Task<Expected<Reply>> hearAnswer(Conversation &conversation, const Model &model,
                                            const Question &question, int &toolTurns);
    QCoro::Task<std::optional<Json>> restate(const QString &prose, const Question &question);

    Route m_route;
    std::stop_token m_stop;
    std::shared_ptr<AbilityMemory> m_memory;
    Transport m_transport;
    QHash<QString, Health> m_health;
};

} // namespace countersign::llm
