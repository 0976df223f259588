#pragma once

#include "core/agents/AgentWork.h"
#include "core/agents/Redactor.h"
#include "core/llm/Engine.h"

namespace countersign::agents {

/// Has the model read lines of free text, and adds what it finds to `results`. A reference or an account
/// counts only if it stands in its line. All but `lines` must outlive the call.
QCoro::Task<llm::Expected<void>> readLines(llm::Engine &engine, QList<UnreadableRow> lines,
                                           const ReadingWork &work, const Redactor &redactor,
                                           AgentResults &results);

} // namespace countersign::agents
