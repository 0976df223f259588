#pragma once

#include "core/agents/Chunks.h"
#include "core/agents/Inspector.h"

namespace countersign::agents {

struct OwnFormat {
    Json value;
    CheckedFields fields;
    QString model;
    /// False if the model saw only the first part, the gravest payments and the figures.
    bool sawAll = true;
};

/// Has the model write a batch in a user's schema, and checks each answer against the ledger. A large batch
/// goes in parts: the first gives the whole value, and the others only add to its full lists.
class OwnFormatAgent
{
public:
    /// `engine` and `inspector`, which has learnt the batch and nothing else, must outlive it.
    OwnFormatAgent(llm::Engine &engine, Inspector &inspector, const Redactor &redactor, BatchSummary batch,
                   llm::Schema schema, QDateTime time);

    /// What was joined from parts has yet to be validated as a whole.
    QCoro::Task<llm::Expected<OwnFormat>> write(Progress progress);

    const QList<Exchange> &exchanges() const { return m_exchanges; }

private:
    struct Part {
        QList<PaymentRecord> payments;
        std::optional<llm::Answer> answer;
        FactCheck check;
    };

    Json inputFor(qsizetype index) const;
    QCoro::Task<> writePart(qsizetype index);
    llm::Expected<OwnFormat> joined() const;

    llm::Engine &m_engine;
    Inspector &m_inspector;
    const Redactor &m_redactor;
    BatchSummary m_batch;
    llm::Schema m_schema;
    QDateTime m_time;
    std::vector<Part> m_parts;
    std::optional<llm::Failure> m_failure;
    QList<Exchange> m_exchanges;
};

} // namespace countersign::agents
