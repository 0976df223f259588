#pragma once

#include "core/agents/PaymentTools.h"
#include "core/llm/Engine.h"

namespace countersign::agents {

/// What the model is told of some lines.
struct Assignment {
    QList<PaymentRecord> lines;
    QList<Dossier> dossiers;
    Detail detail = Detail::Full;
};

/// Has the model assess the lines, and adds its opinions to `results`, with whatever they cite or state that
/// it was not shown taken out. If it only leaves lines out, it fails, and the others are added. All but
/// `assignment` must outlive the call.
QCoro::Task<llm::Expected<void>> assessLines(llm::Engine &engine, Assignment assignment,
                                             const AssessmentWork &work, const Lookups &lookups,
                                             Redactor &redactor, AgentResults &results);

} // namespace countersign::agents
