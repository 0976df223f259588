#pragma once

#include "core/payments/Batch.h"

/// How findings, old and new, become a line's status.
namespace countersign::checks {

/// The findings in `fresh` that stop a line and are news to whoever saw `seen`.
QList<Finding> unseenAmong(const QList<Finding> &fresh, const QList<Finding> &seen);

/// Holds the record for findings that are new, and keeps those that were seen.
void holdFor(PaymentRecord &record, const QList<Finding> &unseen);

/// Brings a line up to date with what the checks find now, and returns whether that changed it.
bool refresh(PaymentRecord &record, const QList<Finding> &fresh, Lacks lacks);

/// Gives the record these findings, and the status and reason that they call for.
void applyFindings(PaymentRecord &record, QList<Finding> findings);

/// Holds a line until the finance agent has assessed it.
Finding modelUnavailable();
/// Takes model_unavailable off a line, and returns whether it had it. An officer's decision stands.
bool dropModelUnavailable(PaymentRecord &record);

/// The fresh findings, with those of before that outlast another run of the checks.
QList<Finding> withLasting(QList<Finding> fresh, const QList<Finding> &before);

} // namespace countersign::checks
