#pragma once

#include "core/llm/Question.h"
#include "core/llm/Transport.h"
#include <map>

namespace countersign::llm {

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
    /// Fails every question that still waits for its turn.
    void giveUp(const Failure &why);
    /// How many questions are worth having under way.
    int parallelQuestions() const { return Traffic::widest(m_route.models.first().endpoint); }

    const Route &route() const { return m_route; }

private:
    Traffic &trafficOf(const Model &model) const { return *m_traffic.at(identityOf(model)); }
    QCoro::Task<Expected<Answer>> askModel(const Model &model, const Question &question);

    QCoro::Task<std::optional<Json>> restate(const QString &prose, const Question &question);

    Route m_route;
    std::stop_token m_stop;
    std::shared_ptr<AbilityMemory> m_memory;
    Transport m_transport;
    std::map<QString, std::unique_ptr<Traffic>> m_traffic;
};

} // namespace countersign::llm
