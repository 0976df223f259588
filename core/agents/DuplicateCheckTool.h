#pragma once

#include "core/agents/Redactor.h"
#include "core/llm/Tool.h"

namespace countersign::agents {

/// check_duplicate_payment, for one chunk of lines. `redactor` must outlive it.
llm::Tool duplicateCheckTool(const QList<PaymentRecord> &lines, const Redactor &redactor);

} // namespace countersign::agents
