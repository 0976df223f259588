#pragma once

#include "core/agents/Chunks.h"
#include "core/agents/PaymentTools.h"

namespace countersign::agents {

/// Gives each line a verdict, a label and an explanation, and reads the free text that code could not.
/// A line that gets no valid answer gets no assessment, and so stays held.
class FinanceAgent
{
public:
    /// Called once for each chunk, so that an interrupted run keeps what it has.
    using Store = std::function<QFuture<Result<void>>(const AgentResults &)>;

    /// `engine` must outlive the agent, and the agent its run().
    FinanceAgent(llm::Engine &engine, AssessmentWork work, Redactor redactor, Lookups lookups, Store store);

    /// Returns why the model first failed, or an empty string. Fails only if results cannot be stored.
    QCoro::Task<Result<QString>> run(int parallel, Progress progress);

private:
    QCoro::Task<> assess(QList<PaymentRecord> lines);
    QCoro::Task<> read(QList<UnreadableRow> rows);
    QCoro::Task<> finishChunk(const AgentResults &results, const llm::Expected<llm::Answer> &answer);
    Json inputFor(const QList<PaymentRecord> &lines) const;

    llm::Engine &m_engine;
    AssessmentWork m_work;
    Redactor m_redactor;
    Lookups m_lookups;
    Store m_store;
    QString m_modelFailure;
    std::optional<Error> m_storeFailure;
    int m_failuresInARow = 0;
};

} // namespace countersign::agents
