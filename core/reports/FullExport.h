#pragma once

#include "core/base/Result.h"
#include "core/payments/AuditLog.h"
#include "core/payments/Policy.h"

/// The `full` export. The event that records it holds the seal of its body, and goes into the file as the
/// head of the chain. So the head vouches for every value in the file.
namespace countersign::reports {

struct ChainedEvent {
    Event event;
    QString previousHash;
};

/// `policies` holds each version that one of the events was made under.
Json fullExportBody(const AuditLog &log, const QList<ChainedEvent> &events,
                    const QMap<int, Policy> &policies);

/// The same for any layout and order of keys. Empty for a value that is nested deeper than any export.
QString sealOf(const Json &body);

QByteArray finishFullExport(Json body, const ChainedEvent &head);

/// Returns the head. Fails with ErrorCode::Mismatch, naming the first thing that is wrong.
Result<Event> verifyFullExport(const QByteArray &bytes);

/// Whether the bytes say that they are one, be they intact or not.
bool looksLikeFullExport(const QByteArray &bytes);

} // namespace countersign::reports
