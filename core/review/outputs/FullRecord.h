#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/AuditLog.h"
#include "core/review/workspace/Session.h"

/// Writes the `full` export a few lines at a time, so that its size does not matter.
namespace countersign::review {

using Sink = std::function<Result<void>(const QByteArray &bytes)>;

struct FullRecordBody {
    /// Without the batch's lines.
    AuditLog log;
    QString seal;
};

/// All but the head.
Result<FullRecordBody> writeFullRecordBody(Session &session, BatchId batch, const Sink &write);

/// The rest, from the event that records the export.
Result<QByteArray> fullRecordEnd(ledger::Ledger &ledger, const Event &head);

} // namespace countersign::review
