#pragma once

#include "core/agents/PaymentTools.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// One for each vendor of these lines: its last payments, those most like each line, and what officers have
/// said.
Result<QList<agents::Dossier>> dossiersOn(ledger::Ledger &ledger, const QList<PaymentRecord> &lines);
/// The same for vendors with no line in question.
Result<QList<agents::Dossier>> dossiersOfVendorsLike(ledger::Ledger &ledger, const QString &name);

} // namespace countersign::review
