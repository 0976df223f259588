#pragma once

#include "core/agents/Chunks.h"
#include "core/agents/PaymentTools.h"

namespace countersign::agents {

/// Reads the free text that code could not, and gives each line a verdict with its reason. It works in
/// chunks, and halves one that is too long or is refused, so that such trouble costs only the line that
/// causes it. A line that gets no valid answer gets no assessment, and so stays held.
class FinanceAgent
{
public:
    /// Called once for each request, so that an interrupted run keeps what it has.
    using Store = std::function<QFuture<Result<void>>(const AgentResults &)>;

    /// `engine` must outlive the agent, and the agent its work.
    FinanceAgent(llm::Engine &engine, Redactor redactor, Lookups lookups, Store store);

    /// These fail only if the ledger does.
    QCoro::Task<Result<void>> read(ReadingWork work);
    QCoro::Task<Result<void>> assess(AssessmentWork work, Progress progress);

    /// Why the model first failed, or an empty string.
    const QString &modelFailure() const { return m_modelFailure; }
    /// How many lines it assessed with less than their whole dossier.
    int shortened() const { return m_shortened; }

private:
    QCoro::Task<llm::Expected<void>> ask(QList<UnreadableRow> lines, Detail detail, AgentResults &results);
    QCoro::Task<llm::Expected<void>> ask(QList<PaymentRecord> lines, Detail detail, AgentResults &results);
    template <typename Line>
    QCoro::Task<Result<void>> workThrough(QList<QList<Line>> chunks, Progress progress);
    template <typename Line>
    QCoro::Task<> takeChunk(QList<Line> lines);
    /// True if they were answered in one piece.
    template <typename Line>
    QCoro::Task<bool> askInParts(QList<Line> lines);
    void noteOutcome(const llm::Expected<void> &outcome, const AgentResults &results);
    bool hasGivenUp() const { return m_engine.isExhausted() || m_ledgerFailure; }

    llm::Engine &m_engine;
    Redactor m_redactor;
    Lookups m_lookups;
    Store m_store;
    ReadingWork m_reading;
    AssessmentWork m_assessing;
    QString m_modelFailure;
    std::optional<Error> m_ledgerFailure;
    /// It shrinks once the server has shown what it cannot take.
    qsizetype m_mostAtOnce;
    int m_shortened = 0;
    int m_failuresInARow = 0;
    int m_linesRefusedInARow = 0;
};

/// Roughly what assessing this many lines takes in all, for a model that calls its tools.
struct TokenEstimate {
    qint64 input = 0;
    qint64 output = 0;
};
TokenEstimate tokensToAssess(qint64 lines);

} // namespace countersign::agents
