#pragma once

#include "core/review/policy/PolicyExceptions.h"
#include "core/review/proposals/Proposals.h"

/// The use cases that can be proposed, within a transaction. Each is defined beside its public form, and
/// passes the gate itself, so accepting a proposal is doing the same.
namespace countersign::review::acts {

Result<Proposed> changePolicy(Session &session, const QList<PolicySetting> &changes, const QString &why);
Result<Proposed> makeException(Session &session, const ExceptionRequest &request);
Result<Proposed> markReturned(Session &session, PaymentId id, const QString &why);
Result<Proposed> withdrawBatch(Session &session, BatchId batch, const QString &why);
Result<Proposed> trustImport(Session &session, ImportId import, const QString &why);
/// Reads files first, and returns the work that is left.
Result<Workspace::Work<Proposed>> prepareUndo(Session &session, ImportId import, const QString &why);
Result<Proposed> shortenList(Session &session, const Json &edition, const QByteArray &packedNames,
                             const QString &why);

} // namespace countersign::review::acts
