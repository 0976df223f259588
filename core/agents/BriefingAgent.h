#pragma once

#include "core/agents/Chunks.h"
#include "core/payments/PeriodLog.h"

namespace countersign::agents {

/// Has the summary agent write a few sentences on what a log stopped. A sentence with a number or an id that
/// is not true of what it is about goes back to the model. All arguments must outlive the call.
QCoro::Task<llm::Expected<Briefing>> writeBriefing(llm::Engine &engine, const PeriodLog &log,
                                                   QList<Exchange> &exchanges);

} // namespace countersign::agents
