#pragma once

#include "core/agents/Chunks.h"
#include "core/payments/Invoice.h"

namespace countersign::agents {

/// Has a model fill the gaps of an invoice from the text of its pages. Only values that stand in that text
/// come back. All arguments must outlive the call.
QCoro::Task<llm::Expected<ProposedValues>> proposeValues(llm::Engine &engine, const Invoice &invoice,
                                                         const QString &text, QList<Exchange> &exchanges);

} // namespace countersign::agents
