#pragma once

#include "core/agents/Chunks.h"
#include "core/payments/AuditLog.h"

namespace countersign::agents {

struct Summary {
    LogDraft draft;
    QList<Exchange> exchanges;
};

/// Has the model draft the audit log of a batch with nothing held. A draft that does not fit the schema,
/// or differs from the ledger in a count, vendor, amount, memo or status, goes back with its errors. Only
/// the model's wording of each reason is kept, as commentary. Of a large batch it sees only the lines that
/// were stopped, and with none of those it is not asked. `engine` and `log` must outlive the call.
QCoro::Task<Summary> draftAuditLog(llm::Engine &engine, const AuditLog &log, Progress progress);

} // namespace countersign::agents
