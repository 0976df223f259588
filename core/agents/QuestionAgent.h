#pragma once

#include "core/llm/Engine.h"
#include "core/payments/LedgerAnswer.h"

#include <QDate>

namespace countersign::agents {

/// The ledger, as the question agent knows it.
struct QueryTarget {
    QString dialect;
    QDate today;
    QList<Currency> currencies;
    /// Fails as ledger::confinedQuery() does.
    std::function<QFuture<Result<AnswerTable>>(const QString &sql)> run;
};

/// Has the model write a query for the question, and runs it. A query that fails goes back with its error,
/// twice at most. Before that it may look at a few rows. `engine` must outlive the call.
QCoro::Task<Result<LedgerAnswer>> answerQuestion(llm::Engine &engine, QString question, QueryTarget target);

} // namespace countersign::agents
